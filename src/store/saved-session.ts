import type { Catalog } from '../core/catalog.ts';
import { onGameChanged, openSavedGame, type SavedGame } from '../storage/games.ts';
import { LocalMatch } from './local-match.ts';
import { Planner } from './planner.ts';
import { Session, type SelectionRules } from './session.ts';

/** Plays a saved game, and follows what other tabs do to it. */
export function savedSession(
  saved: SavedGame,
  selection: SelectionRules,
  { games, startWorker }: { readonly games: Catalog; readonly startWorker: () => Worker },
): Session {
  const { id, game } = saved;
  const planner = new Planner(startWorker);
  const match = new LocalMatch(game.rules, saved, planner.decide, {
    reopen: () => openSavedGame(games, id),
    onChange: (listener) => onGameChanged(id, listener),
  });
  return new Session({ game, match, selection, savedAs: id, computer: match.computer, planner });
}
