import type { ReactNode } from 'react';
import { SIDE_NAMES, SIDES, type Side } from '../../core/sides.ts';
import type { TurnFigures } from '../../match/report.ts';
import type { Measure } from './parts.ts';

const [WIDTH, HEIGHT] = [400, 170];
const [LEFT, RIGHT, TOP, BOTTOM] = [32, WIDTH - 42, 10, HEIGHT - 24];
const LABEL_HEIGHT = 14;
/** With more turns than this, each is too thin to point at. */
const MOST_POINTED = 120;

/** Round numbers from `low` or below to `high` or above, in about `wanted` steps. */
function ticks(low: number, high: number, wanted: number): number[] {
  const rough = Math.max(1, (high - low) / wanted);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => power * factor >= rough) ?? 10);
  const first = Math.floor(low / step);
  const steps = Math.max(1, Math.ceil(high / step) - first);
  return Array.from({ length: steps + 1 }, (_, n) => (first + n) * step);
}

/** Rust is square and Cobalt round, as their counters are. */
function Dot({ side, x, y }: { side: Side; x: number; y: number }): ReactNode {
  return <rect className="chart-dot" x={x - 4} y={y - 4} width={8} height={8} rx={side === 'rust' ? 0 : 4} />;
}

export function LineKey({ side }: { side: Side }): ReactNode {
  return (
    <svg className="line-key" viewBox="0 0 34 10" data-side={side} aria-hidden="true">
      <path className="chart-line" d="M0 5h28" />
      <Dot side={side} x={29} y={5} />
    </svg>
  );
}

interface Props {
  measure: Measure;
  figures: readonly TurnFigures[];
}

/** Both sides' figures, turn by turn. */
export function Chart({ measure: { key, title, caption }, figures: rows }: Props): ReactNode {
  const valueOf = (row: TurnFigures, side: Side): number => row[side][key] ?? 0;
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first || !last) return null;
  const extreme = (pick: (a: number, b: number) => number, side: Side): number =>
    rows.reduce((found, row) => pick(found, valueOf(row, side)), 0);
  const levels = ticks(
    Math.min(...SIDES.map((side) => extreme(Math.min, side))),
    Math.max(...SIDES.map((side) => extreme(Math.max, side))),
    4,
  );
  const [low = 0, high = 1] = [levels[0], levels.at(-1)];
  const turnWidth = (RIGHT - LEFT) / Math.max(1, last.turn - first.turn);
  const x = (turn: number): number => LEFT + (turn - first.turn) * turnWidth;
  const y = (value: number): number => BOTTOM - ((value - low) / (high - low)) * (BOTTOM - TOP);
  const line = (side: Side): string => rows.map((row) => `${x(row.turn)} ${y(valueOf(row, side))}`).join('L');
  const lead = y(valueOf(last, 'rust')) - y(valueOf(last, 'cobalt'));
  const apart = (Math.max(0, LABEL_HEIGHT - Math.abs(lead)) / 2) * (lead > 0 ? 1 : -1);
  const summary = SIDES.map(
    (side) =>
      `${SIDE_NAMES[side]} goes from ${valueOf(first, side)} to ${valueOf(last, side)}, and peaks at ${extreme(Math.max, side)}.`,
  );
  const bothSides = (row: TurnFigures): string =>
    SIDES.map((side) => `${SIDE_NAMES[side]} ${valueOf(row, side)}`).join(', ');

  return (
    <figure className="card chart">
      <figcaption>
        <h4>{title}</h4> <span className="muted small">{caption}</span>
      </figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`${title} by turn. ${summary.join(' ')}`}
      >
        {levels.map((level) => (
          <g key={level}>
            <path className="chart-grid" d={`M${LEFT} ${y(level)}H${RIGHT}`} />
            <text x={LEFT - 6} y={y(level) + 4} textAnchor="end">
              {level}
            </text>
          </g>
        ))}
        {ticks(first.turn, last.turn, 8)
          .filter((turn) => turn >= first.turn && turn <= last.turn)
          .map((turn) => (
            <text key={turn} x={x(turn)} y={HEIGHT - 6} textAnchor="middle">
              {turn === first.turn ? 'start' : turn}
            </text>
          ))}
        <text x={WIDTH} y={HEIGHT - 6} textAnchor="end">
          turn
        </text>
        {SIDES.map((side) => (
          <g key={side} data-side={side}>
            <path className="chart-area" d={`M${LEFT} ${y(0)}L${line(side)}V${y(0)}z`} />
            <path className="chart-line" d={`M${line(side)}`} />
            <Dot side={side} x={x(last.turn)} y={y(valueOf(last, side))} />
            <text
              className="chart-last"
              x={RIGHT + 9}
              y={y(valueOf(last, side)) + 5 + (side === 'rust' ? apart : -apart)}
            >
              {valueOf(last, side)}
            </text>
          </g>
        ))}
        {rows.length <= MOST_POINTED &&
          rows.map((row) => (
            <rect
              key={row.turn}
              className="chart-turn"
              x={x(row.turn) - turnWidth / 2}
              y={TOP}
              width={turnWidth}
              height={BOTTOM - TOP}
              data-tip={`${row === first ? 'Start' : `Turn ${row.turn}`}: ${bothSides(row)}`}
            />
          ))}
      </svg>
    </figure>
  );
}
