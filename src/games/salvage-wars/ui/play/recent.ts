import { enemyOf, type Side } from '../../../../core/sides.ts';
import type { Log } from '../../../../match/match.ts';
import type { SalvageTypes } from '../../rules/contract.ts';
import type { SeenEvent } from '../../rules/events.ts';

/** What happened from the end of a side's last turn up to the first decision of this one. */
export function eventsSinceLastTurn(log: Log<SalvageTypes>, side: Side): SeenEvent[] {
  const turnOf = (who: Side): number =>
    log.findLastIndex((events) => events.some((event) => event.type === 'TurnBegan' && event.side === who));
  const from = turnOf(enemyOf(side));
  // Only a game from a prepared position has a turn whose start is not in the log.
  if (from < 0 && log.some((events) => events.some(({ type }) => type === 'ForcesRevealed'))) return [];
  return log.slice(Math.max(1, from), turnOf(side) + 1).flat();
}
