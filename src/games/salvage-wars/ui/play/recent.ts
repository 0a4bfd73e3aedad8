import { enemyOf, type Side } from '../../../../core/sides.ts';
import type { GameRecord } from '../../../../match/record.ts';
import type { GameEvent } from '../../rules/events.ts';
import { eventsFor } from '../../rules/visibility.ts';
import { describeEvents, type LogLine } from '../table/describe-event.ts';

export const linesOf = ({ scenario }: GameRecord, events: readonly GameEvent[]): LogLine[] =>
  describeEvents(eventsFor(events, 'public'), scenario.ruleset);

/** What happened from the end of a side's last turn up to the first decision of this one. */
export function eventsSinceLastTurn(record: GameRecord, side: Side): GameEvent[] {
  const begins = (who: Side) => (entry: { events: readonly GameEvent[] }) =>
    entry.events.some((event) => event.type === 'TurnBegan' && event.side === who);
  const from = record.entries.findLastIndex(begins(enemyOf(side)));
  const to = record.entries.findLastIndex(begins(side));
  // A game from a prepared position has no event for the start of its first turn.
  return from < 0 && !record.scenario.position
    ? []
    : record.entries.slice(Math.max(0, from), to + 1).flatMap((entry) => entry.events);
}
