import type { ReactNode } from 'react';
import { SIDE_NAMES, SIDES } from '../../../../../core/sides.ts';
import { soloSide } from '../../../../../match/match.ts';
import { WithGlossary } from '../../../../../ui/kit/Abbr.tsx';
import { RuleLink } from '../../../../../ui/kit/RuleLink.tsx';
import type { LogLine } from '../../../../../ui/table/log-line.ts';
import { LogLines } from '../../../../../ui/table/LogLines.tsx';
import type { EventType, SeenEvent } from '../../../rules/events.ts';
import { scoreOf } from '../../../rules/victory.ts';
import { describeEvents } from '../../table/describe-event.ts';
import { eventsSinceLastTurn } from '../recent.ts';
import { useScope, type Scope } from '../scope.ts';

const GRAVE: readonly EventType[] = ['Destroyed', 'Damaged', 'Captured'];
/** So few lines need no folding away. */
const FEW = 6;

/** At the start of a turn, a player who was away from the screen is told what they missed, losses first. */
function Recap({ snapshot: { log, latest }, view, actingView }: Scope): ReactNode {
  const linesOf = (events: readonly SeenEvent[]): LogLine[] => describeEvents(events, view.scenario.ruleset);
  const begun = log.at(-1)?.some((event) => event.type === 'TurnBegan');
  const missed =
    actingView && begun && view.viewer === actingView.side ? eventsSinceLastTurn(log, actingView.side) : [];
  const story = linesOf(missed).filter((line) => !line.heading);
  if (story.length > 0) {
    const losses = linesOf(missed.filter(({ type }) => GRAVE.includes(type)));
    return (
      <section aria-label="Since your last turn">
        <h3>Since your last turn</h3>
        {losses.length > 0 ? <LogLines lines={losses} /> : <p>No losses on either side.</p>}
        <details open={story.length <= FEW}>
          <summary>All that happened ({story.length})</summary>
          <LogLines lines={story} />
        </details>
      </section>
    );
  }
  const lines = linesOf(latest?.events ?? []).filter((line) => !line.heading);
  return lines.some((line) => line.dice.length > 0) ? (
    <div>
      <LogLines lines={lines} />
    </div>
  ) : null;
}

/** With nothing selected: the last roll, or what was missed, and how the game stands. */
export function Overview({ children }: { children?: ReactNode }): ReactNode {
  const scope = useScope();
  const { view } = scope;
  const { name, briefing, lastTurn, timeWinner, productionTurn } = view.scenario;
  const solo = soloSide(scope.snapshot);
  // The Factory panel needs the room.
  if (view.phase === 'factory' && scope.actingView)
    return (
      <>
        <Recap {...scope} />
        {children}
      </>
    );
  const atTime = timeWinner ? `${SIDE_NAMES[timeWinner]} wins` : 'the higher score wins';
  return (
    <>
      <Recap {...scope} />
      {children}
      <div>
        <h2>{name}</h2>
        <p className="briefing">
          <WithGlossary>{briefing}</WithGlossary>
        </p>
      </div>
      {solo && (
        <p>
          You play{' '}
          <b className="side-text" data-side={solo}>
            {SIDE_NAMES[solo]}
          </b>
          . The menu changes the computer’s level.
        </p>
      )}
      {view.turn > 0 && view.turn < productionTurn && (
        <p>The factories start work on turn {productionTurn}.</p>
      )}
      <p className="muted small">
        <WithGlossary>{`Destroy the enemy BCPC to win.${lastTurn ? ` After turn ${lastTurn}, ${atTime}.` : ''}`}</WithGlossary>{' '}
        {view.turn > 0 &&
          `Score now: ${SIDES.map((side) => `${SIDE_NAMES[side]} ${scoreOf(view, side).total}`).join(', ')}. `}
        <RuleLink rule="9.3" />
      </p>
    </>
  );
}
