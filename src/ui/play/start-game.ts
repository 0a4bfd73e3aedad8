import type { Game } from '../../core/game.ts';
import type { GameRecord } from '../../match/record.ts';
import { createGame } from '../../storage/games.ts';
import { PATHS } from '../paths.ts';
import { navigate } from '../routes.ts';

/** Stores a game and opens it. With `back`, it is a play test, and its screen offers a way to that address in the editor. */
export async function startGame(
  game: Game,
  record: GameRecord,
  { back }: { back?: string } = {},
): Promise<void> {
  const { id } = await createGame(game, record, { playTest: back !== undefined });
  navigate(PATHS.game(id, back));
}
