import { enemyOf } from '../../core/sides.ts';
import { soloSide, type Snapshot } from '../../match/match.ts';

/**
 * Where the part of the log begins that a player has missed, or null. `seen` is how long the log was when this browser
 * last showed it. The player may have played elsewhere since, so it never reaches back past the enemy's last turn.
 */
export function missedFrom(snapshot: Snapshot, seen: number | undefined): number | null {
  const { log, lastTurns, status } = snapshot;
  const side = soloSide(snapshot);
  if (!side || (seen === undefined ? status.outcome : seen >= log.length)) return null;
  const [mine, theirs] = [lastTurns[side], lastTurns[enemyOf(side)]];
  if (!theirs || (seen ?? 0) >= theirs.to) return seen ?? null;
  return mine && mine.from >= theirs.to ? null : Math.max(seen ?? 0, theirs.from);
}
