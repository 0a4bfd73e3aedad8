import type { ReactNode } from 'react';
import { SIDE_NAMES, SIDES, type Side } from '../../core/sides.ts';
import type { Measure, TurnFigures } from '../../games/salvage-wars/files/battle-report.ts';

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
  title: string;
  caption: string;
  measure: Measure;
  standings: readonly TurnFigures[];
}

/** Both sides' figures, turn by turn. */
export function Chart({ title, caption, measure, standings }: Props): ReactNode {
  const [first, last] = [standings[0], standings.at(-1)];
  if (!first || !last) return null;
  const extreme = (pick: (a: number, b: number) => number, side: Side): number =>
    standings.reduce((found, standing) => pick(found, standing[side][measure]), 0);
  const levels = ticks(
    Math.min(...SIDES.map((side) => extreme(Math.min, side))),
    Math.max(...SIDES.map((side) => extreme(Math.max, side))),
    4,
  );
  const [low = 0, high = 1] = [levels[0], levels.at(-1)];
  const turnWidth = (RIGHT - LEFT) / Math.max(1, last.turn - first.turn);
  const x = (turn: number): number => LEFT + (turn - first.turn) * turnWidth;
  const y = (value: number): number => BOTTOM - ((value - low) / (high - low)) * (BOTTOM - TOP);
  const line = (side: Side): string =>
    standings.map((standing) => `${x(standing.turn)} ${y(standing[side][measure])}`).join('L');
  const lead = y(last.rust[measure]) - y(last.cobalt[measure]);
  const apart = (Math.max(0, LABEL_HEIGHT - Math.abs(lead)) / 2) * (lead > 0 ? 1 : -1);
  const summary = SIDES.map(
    (side) =>
      `${SIDE_NAMES[side]} goes from ${first[side][measure]} to ${last[side][measure]}, and peaks at ${extreme(Math.max, side)}.`,
  );
  const figures = (standing: TurnFigures): string =>
    SIDES.map((side) => `${SIDE_NAMES[side]} ${standing[side][measure]}`).join(', ');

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
            <Dot side={side} x={x(last.turn)} y={y(last[side][measure])} />
            <text
              className="chart-last"
              x={RIGHT + 9}
              y={y(last[side][measure]) + 5 + (side === 'rust' ? apart : -apart)}
            >
              {last[side][measure]}
            </text>
          </g>
        ))}
        {standings.length <= MOST_POINTED &&
          standings.map((standing) => (
            <rect
              key={standing.turn}
              className="chart-turn"
              x={x(standing.turn) - turnWidth / 2}
              y={TOP}
              width={turnWidth}
              height={BOTTOM - TOP}
              data-tip={`${standing === first ? 'Start' : `Turn ${standing.turn}`}: ${figures(standing)}`}
            />
          ))}
      </svg>
    </figure>
  );
}
