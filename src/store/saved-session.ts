import type { Game } from '../core/game.ts';
import { ok, type Result } from '../core/result.ts';
import { isUnsaved, onGameChanged, openSavedGame } from '../storage/games.ts';
import { LocalMatch, type KeptGame } from './local-match.ts';
import { Planner } from './planner.ts';
import { Session, type SelectionRules } from './session.ts';

export async function readKeptGame(id: string): Promise<Result<KeptGame>> {
  const saved = await openSavedGame(id);
  return saved.ok ? ok({ ...saved.value, unsaved: isUnsaved(id) } as unknown as KeptGame) : saved;
}

/** Plays a saved game, and follows what other tabs do to it. */
export function savedSession(
  id: string,
  kept: KeptGame,
  { game, selection }: { readonly game: Game; readonly selection: SelectionRules },
  startWorker: () => Worker,
): Session {
  const planner = new Planner(startWorker);
  const match = new LocalMatch(game.rules, kept, planner.decide, {
    reopen: () => readKeptGame(id),
    onChange: (listener) => onGameChanged(id, listener),
  });
  return new Session({ game, match, selection, savedAs: id, computer: match.computer, planner });
}
