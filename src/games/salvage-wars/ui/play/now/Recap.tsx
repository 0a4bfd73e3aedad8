import { useMemo, useState, type ReactNode } from 'react';
import { enemyOf } from '../../../../../core/sides.ts';
import type { Snapshot } from '../../../../../match/match.ts';
import { enemyTurnOf } from '../../../../../ui/play/enemy-turn.ts';
import { useTold } from '../../../../../ui/play/told.ts';
import { useScreen } from '../../../../../ui/screen.ts';
import type { LogLine } from '../../../../../ui/table/log-line.ts';
import { LogLines } from '../../../../../ui/table/LogLines.tsx';
import type { SalvageTypes } from '../../../rules/contract.ts';
import { describeEvents } from '../../table/describe-event.ts';
import { headlinesOf } from '../recap.ts';
import { useScope } from '../scope.ts';

/** So few lines need no folding away. */
const FEW = 4;

function Story({ lines, unfolded }: { lines: readonly LogLine[]; unfolded: boolean }): ReactNode {
  const [open, setOpen] = useState(unfolded);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>All that happened ({lines.length})</summary>
      {open && <LogLines lines={lines} />}
    </details>
  );
}

/** While the turn is played again, it grows with what the board has shown. */
function LastTurn({ snapshot }: { snapshot: Snapshot<SalvageTypes> }): ReactNode {
  const screen = useScreen();
  const { view, logLength, behind } = useTold<SalvageTypes>();
  const { headlines, story } = useMemo(() => {
    const span = enemyTurnOf(screen, snapshot);
    const events = span ? snapshot.log.slice(span.from, Math.min(span.to, logLength)).flat() : [];
    return {
      headlines: headlinesOf(events, view, snapshot.status.side),
      story: describeEvents(events, view.scenario.ruleset).filter((line) => !line.heading),
    };
  }, [screen, snapshot, view, logLength]);
  if (story.length === 0) return null;
  return (
    <section aria-label="Since your last turn">
      <h3>Since your last turn</h3>
      <LogLines lines={headlines} />
      {headlines.length === 0 && !behind && <p>No attacks, and nothing built.</p>}
      {!behind && <Story lines={story} unfolded={headlines.length === 0 && story.length <= FEW} />}
    </section>
  );
}

/** What the other side did, until the player first moves; otherwise the last roll. */
export function Recap(): ReactNode {
  const { snapshot, actingView } = useScope();
  const { log, latest, lastTurns, view } = snapshot;
  const opening = useMemo(() => {
    if (!actingView || actingView.phase === 'attack') return false;
    const since = lastTurns[enemyOf(actingView.side)]?.to;
    return (
      since !== undefined && !log.slice(since).some((events) => events.some(({ type }) => type === 'Moved'))
    );
  }, [actingView, lastTurns, log]);
  // Standing orders move a whole army in the step that rolls, and its moves would push their reasons out of sight.
  const shown = latest?.events.filter(({ type }) => type !== 'Moved') ?? [];
  const lines = describeEvents(shown, view.scenario.ruleset).filter((line) => !line.heading);
  const begun = latest?.events.some(({ type }) => type === 'TurnBegan');
  const rolled = lines.some((line) => line.dice.length > 0) && !(opening && begun);
  if (!rolled) return opening && <LastTurn snapshot={snapshot} />;
  return (
    <div>
      <LogLines lines={lines} />
    </div>
  );
}
