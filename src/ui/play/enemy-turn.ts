import type { GameTypes } from '../../core/rules.ts';
import { enemyOf, type Side } from '../../core/sides.ts';
import type { Span } from '../../match/last-turns.ts';
import { soloSide, type Snapshot } from '../../match/match.ts';
import type { GameScreen } from '../screen.ts';

/** A lone person's enemy, or else the side whose turn is not on. */
export const enemyAt = (snapshot: Snapshot): Side => enemyOf(soloSide(snapshot) ?? snapshot.status.side);

/**
 * The part of the log in which the enemy last played.
 * An order that ends one turn may hold the start of the next, as its heading in the log shows, and is then part of both.
 */
export function enemyTurnOf<T extends GameTypes>(
  screen: Pick<GameScreen<T>, 'describe'>,
  snapshot: Snapshot<T>,
): Span | null {
  const { lastTurns, log, view } = snapshot;
  const span = lastTurns[enemyAt(snapshot)];
  if (!span) return null;
  const opens =
    span.from > 1 && screen.describe(log[span.from - 1] ?? [], view.scenario).some((line) => line.heading);
  return opens ? { from: span.from - 1, to: span.to } : span;
}
