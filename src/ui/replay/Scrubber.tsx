import { memo, type ReactNode } from 'react';
import type { ReplayOutline } from '../../match/outline.ts';

/** Each kind of highlight has a shape and a height of its own, so that colour tells only the side. */
const SHAPES = [
  { path: 'M0 5l3 7h-6z', box: '-6 2 12 12' },
  { path: 'M-1 0h2l7 3-7 4v12h-2z', box: '-6 0 16 16' },
  { path: 'M-2 26h4v4h-4z', box: '-5 23 10 10' },
];

type Kinds = readonly string[];

/** Marks that fall closer than this share of the game are drawn once. */
const GRAIN = 400;
const MOST_LABELS = 12;

const Marks = memo(function Marks({ outline, kinds }: { outline: ReplayOutline; kinds: Kinds }): ReactNode {
  const { length, marks, turns } = outline;
  const share = (at: number): number => length && at / length;
  const drawn = new Map(marks.map((mark) => [`${mark.kind}${Math.round(share(mark.at) * GRAIN)}`, mark]));
  const labelled: ReplayOutline['turns'][number][] = [];
  for (const turn of turns)
    if (share(turn.at - (labelled.at(-1)?.at ?? -Infinity)) >= 1 / (MOST_LABELS * 1.5)) labelled.push(turn);
  return (
    <svg className="scrubber-marks" aria-hidden="true">
      <line className="scrubber-track" x2="100%" y1={19} y2={19} />
      {labelled.map(({ at, turn }) => (
        <svg key={at} x={`${share(at) * 100}%`}>
          <path className="scrubber-tick" d="M0 15v19" />
          <text y={45}>{turn}</text>
        </svg>
      ))}
      {Array.from(drawn, ([key, { at, kind, side }]) => (
        <svg key={key} x={`${share(at) * 100}%`} data-side={side} data-mark={kind}>
          <path d={SHAPES[kinds.indexOf(kind)]?.path} />
        </svg>
      ))}
    </svg>
  );
});

export function MarkLegend({ kinds }: { kinds: Kinds }): ReactNode {
  return (
    <p className="mark-legend muted small">
      {kinds.map((kind, n) => (
        <span key={kind}>
          <svg viewBox={SHAPES[n]?.box} aria-hidden="true">
            <path d={SHAPES[n]?.path} />
          </svg>
          {kind}
        </span>
      ))}
    </p>
  );
}

interface Props {
  outline: ReplayOutline;
  kinds: Kinds;
  at: number;
  /** The moment in words. */
  text: string;
  onSeek: (at: number) => void;
  onPlay: () => void;
}

/** The whole game as a slider, marked with its turns and highlights. */
export function Scrubber({ outline, kinds, at, text, onSeek, onPlay }: Props): ReactNode {
  const { length } = outline;
  return (
    <div className="scrubber">
      <Marks outline={outline} kinds={kinds} />
      <div className="scrubber-done" style={{ scale: `${length && at / length} 1` }} />
      <input
        type="range"
        aria-label="Moment"
        aria-valuetext={text}
        max={length}
        value={at}
        onChange={(event) => onSeek(event.target.valueAsNumber)}
        onKeyDown={(event) => event.key === ' ' && onPlay()}
      />
    </div>
  );
}
