import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { SIDE_NAMES } from '../../core/sides.ts';
import { turnName } from '../../core/text.ts';
import type { Stride } from '../../match/outline.ts';
import { SPEEDS } from '../../store/replay.ts';
import { greyed } from '../kit/greyed.ts';
import { IconButton } from '../kit/Icon.tsx';
import { MarkLegend, Scrubber } from './Scrubber.tsx';
import type { Viewing } from './viewing.ts';

/** Each points forward, on a grid of 24. */
const GLYPHS: Readonly<Record<Stride, string>> = {
  order: 'M10 6l6 6-6 6',
  phase: 'M6 6l6 6-6 6M13 6l6 6-6 6',
  turn: 'M7 6l6 6-6 6M18 6v12',
  mark: 'M4 6l6 6-6 6M17 8l4 8h-8z',
};

const STRIDES = ['order', 'phase', 'turn', 'mark'] as const;

export function Transport({ viewing: { replay, screen, parts } }: { viewing: Viewing }): ReactNode {
  const { at, view, outline, playing, speed } = useStore(replay.store);
  const { turn, side, phase, outcome } = screen.game.rules.status(view);
  const count = `Order ${at} of ${replay.length}`;
  const when = outcome
    ? 'Game over'
    : `${turnName(turn)}, ${SIDE_NAMES[side]}, ${screen.phases(view)[phase]}`;

  function stepButton(stride: Stride, way: 1 | -1): ReactNode {
    const caption = stride === 'mark' ? 'highlight' : stride;
    return (
      <button
        key={stride}
        className="quiet step"
        data-stride={stride}
        data-repeats
        aria-label={`${way === 1 ? 'Next' : 'Previous'} ${caption}`}
        {...greyed(
          at === (way === 1 ? replay.length : 0) && `This is the ${way === 1 ? 'end' : 'start'} of the game.`,
        )}
        onClick={() => replay.step(stride, way)}
      >
        <svg className="icon" viewBox="0 0 24 24" aria-hidden="true" style={{ scale: `${way} 1` }}>
          <path d={GLYPHS[stride]} />
        </svg>
        {caption}
      </button>
    );
  }

  return (
    <section className="transport dark" aria-label="Playback">
      <Scrubber
        outline={outline}
        kinds={parts.highlightKinds}
        at={at}
        text={`${count}: ${when}`}
        onSeek={(to) => replay.seek(to)}
        onPlay={() => replay.togglePlay()}
      />
      <div className="transport-count">
        <b>{count}</b>
        <MarkLegend kinds={parts.highlightKinds} />
      </div>
      <div className="transport-steps">
        {STRIDES.toReversed().map((stride) => stepButton(stride, -1))}
        <IconButton
          icon={playing ? 'pause' : 'play'}
          label={playing ? 'Pause' : 'Play'}
          className="primary"
          data-repeats
          onClick={() => replay.togglePlay()}
        />
        {STRIDES.map((stride) => stepButton(stride, 1))}
      </div>
      <label className="transport-speed">
        <span className="muted">Speed</span>
        <select value={speed} onChange={(event) => replay.setSpeed(Number(event.target.value))}>
          {SPEEDS.map((option) => (
            <option key={option} value={option}>
              {option}×
            </option>
          ))}
        </select>
      </label>
    </section>
  );
}
