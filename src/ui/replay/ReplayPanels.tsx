import { memo, useCallback, useDeferredValue, useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { SIDE_NAMES, SIDES, type Side } from '../../core/sides.ts';
import { count } from '../../core/text.ts';
import { findUnit } from '../../games/salvage-wars/rules/lookup.ts';
import type { Unit } from '../../games/salvage-wars/rules/pieces.ts';
import { scoreOf } from '../../games/salvage-wars/rules/victory.ts';
import type { View } from '../../games/salvage-wars/rules/view.ts';
import { eventsFor } from '../../games/salvage-wars/rules/visibility.ts';
import { PHASE_NAMES } from '../../games/salvage-wars/rules/wording.ts';
import { describeEvents } from '../../games/salvage-wars/ui/table/describe-event.ts';
import { FactoryPanel } from '../../games/salvage-wars/ui/table/FactoryPanel.tsx';
import { HexCard } from '../../games/salvage-wars/ui/table/HexCard.tsx';
import type { Tab } from '../../games/salvage-wars/ui/table/panel-tabs.ts';
import { ProgramsPanel } from '../../games/salvage-wars/ui/table/ProgramsPanel.tsx';
import { SalvagePanel } from '../../games/salvage-wars/ui/table/SalvagePanel.tsx';
import { UnitCard } from '../../games/salvage-wars/ui/table/UnitCard.tsx';
import { UnitsPanel } from '../../games/salvage-wars/ui/table/UnitsPanel.tsx';
import type { Hex } from '../../hex/coords.ts';
import type { Replay } from '../../store/replay.ts';
import { WithGlossary } from '../kit/Abbr.tsx';
import { IconButton } from '../kit/Icon.tsx';
import { board } from '../map/the-board.ts';
import { LogLines } from '../table/LogLines.tsx';
import { LogPanel } from '../table/LogPanel.tsx';

/** What the watcher has picked. A unit is followed wherever it goes. */
export interface Focus {
  readonly hex: Hex;
  readonly piece: string | null;
}

interface Props {
  replay: Replay;
  focus: Focus | null;
  onFocus: (focus: Focus | null) => void;
}

const focusOn = ({ hex, id }: Unit): Focus => ({ hex, piece: id });

/** The panels keep one order throughout, where a game puts the active side first. */
const firstOf = ({ viewer }: View): Side => (viewer === 'cobalt' ? viewer : 'rust');

function Scores({ view }: { view: View }): ReactNode {
  return (
    <div className="replay-scores">
      {SIDES.map((side) => (
        <p key={side} data-side={side}>
          <b className="side-text">
            <i className="side-mark" />
            {SIDE_NAMES[side]}
          </b>{' '}
          {count(scoreOf(view, side).total, 'point')}
        </p>
      ))}
    </div>
  );
}

function LatestOrder({ replay }: Pick<Props, 'replay'>): ReactNode {
  const { at, view, playing, change } = useStore(replay.store);
  const { record } = replay.outline;
  const lines = describeEvents(
    record.entries
      .slice(change?.from ?? Math.max(0, at - 1), at)
      .flatMap(({ events }) => eventsFor(events, 'public')),
    record.scenario.ruleset,
  );
  return (
    <div aria-live={playing ? 'off' : 'polite'}>
      {at === 0 ? (
        <>
          <h3>{record.scenario.name}</h3>
          <p>
            <WithGlossary>{record.scenario.briefing}</WithGlossary>
          </p>
        </>
      ) : (
        <LogLines lines={lines} />
      )}
      {at > 0 && lines.length === 0 && (
        <p className="muted">
          {SIDE_NAMES[view.side]}’s {PHASE_NAMES[view.phase]} phase.
        </p>
      )}
    </div>
  );
}

/** The piece or hex that was picked, or else what has just happened. */
export function ReplayNow({ replay, focus, onFocus }: Props): ReactNode {
  const view = useStore(replay.store, (state) => state.view);
  if (!focus)
    return (
      <>
        {view.turn > 0 && <Scores view={view} />}
        <LatestOrder replay={replay} />
      </>
    );
  const unit = findUnit(view, focus.piece ?? '');
  return (
    <div className="replay-focus">
      <div className="stack grow">
        {unit && <UnitCard view={view} unit={unit} />}
        <HexCard
          view={view}
          hex={unit?.hex ?? focus.hex}
          besides={unit?.id}
          onChoose={(other) => onFocus(focusOn(other))}
        />
      </div>
      <IconButton icon="close" label="Clear the selection" className="quiet" onClick={() => onFocus(null)} />
    </div>
  );
}

const Log = memo(function Log({ replay, at }: { replay: Replay; at: number }): ReactNode {
  const { opening, entries, scenario } = replay.outline.record;
  const jump = useCallback((moment: number) => replay.seek(moment), [replay]);
  const log = useMemo(
    () => [opening, ...entries.map(({ events }) => events)].map((events) => eventsFor(events, 'public')),
    [opening, entries],
  );
  return <LogPanel scenario={scenario} log={log} at={at} onJump={jump} />;
});

export function ReplayPanel({ replay, tab, focus, onFocus }: Props & { tab: Tab }): ReactNode {
  const { at, view } = useStore(replay.store);
  // A seek redraws every line of the log, and scrubbing must not wait for that.
  const logAt = useDeferredValue(at);
  switch (tab) {
    case 'log':
      return <Log replay={replay} at={logAt} />;
    case 'factory':
      return <FactoryPanel view={view} first={firstOf(view)} />;
    case 'salvage':
      return <SalvagePanel view={view} />;
    case 'programs':
      return <ProgramsPanel view={view} first={firstOf(view)} />;
    case 'units':
      return (
        <UnitsPanel
          view={view}
          first={firstOf(view)}
          selected={focus?.piece ? [focus.piece] : []}
          onChoose={(unit) => {
            onFocus(focusOn(unit));
            board.flash([unit.hex]);
          }}
        />
      );
  }
}
