import { memo, useCallback, useDeferredValue, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { SIDE_NAMES, SIDES } from '../../core/sides.ts';
import type { Replay } from '../../store/replay.ts';
import { WithGlossary } from '../kit/Abbr.tsx';
import { IconButton } from '../kit/Icon.tsx';
import { LogLines } from '../table/LogLines.tsx';
import { LogPanel } from '../table/LogPanel.tsx';
import type { ReplayPanelProps } from './parts.ts';
import type { Viewing } from './viewing.ts';

function LatestOrder({ viewing: { replay, screen } }: { viewing: Viewing }): ReactNode {
  const { at, view, log, playing, change } = useStore(replay.store);
  const { scenario } = view;
  const { side, phase, outcome } = screen.game.rules.status(view);
  const lines = screen.describe(log.slice(change ? change.from + 1 : at, at + 1).flat(), scenario);
  return (
    <div aria-live={playing ? 'off' : 'polite'}>
      {at === 0 ? (
        <>
          <h3>{scenario.name}</h3>
          <p>
            <WithGlossary>{scenario.briefing}</WithGlossary>
          </p>
        </>
      ) : (
        <LogLines lines={lines} />
      )}
      {at > 0 && lines.length === 0 && !outcome && (
        <p className="muted">
          {SIDE_NAMES[side]}’s {screen.phases(view)[phase]} phase.
        </p>
      )}
    </div>
  );
}

interface NowProps extends ReplayPanelProps {
  readonly viewing: Viewing;
  readonly onClear: () => void;
}

/** The piece or hex that was picked, or else what has just happened. */
export function ReplayNow({ viewing, onClear, ...props }: NowProps): ReactNode {
  const { screen, parts } = viewing;
  const { view, inspected } = props;
  if (inspected) {
    return (
      <div className="replay-focus">
        <div className="stack grow">{parts.cards(inspected, props)}</div>
        <IconButton icon="close" label="Clear the selection" className="quiet" onClick={onClear} />
      </div>
    );
  }
  return (
    <>
      {screen.game.rules.status(view).turn > 0 && (
        <div className="replay-scores">
          {SIDES.map((side) => (
            <p key={side} data-side={side}>
              <b className="side-text">
                <i className="side-mark" />
                {SIDE_NAMES[side]}
              </b>{' '}
              {parts.score(view, side)}
            </p>
          ))}
        </div>
      )}
      <LatestOrder viewing={viewing} />
    </>
  );
}

const MemoLogPanel = memo(LogPanel);

export function ReplayLog({ replay }: { replay: Replay }): ReactNode {
  const { at, view, log } = useStore(replay.store);
  const jump = useCallback((moment: number) => replay.seek(moment), [replay]);
  // A seek redraws every line of the log, and scrubbing must not wait for that.
  const logAt = useDeferredValue(at);
  return <MemoLogPanel scenario={view.scenario} log={log} at={logAt} onJump={jump} />;
}
