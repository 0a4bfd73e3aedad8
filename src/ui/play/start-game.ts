import type { GameRecord } from '../../match/record.ts';
import { createGame } from '../../storage/games.ts';
import { PATHS } from '../paths.ts';
import { navigate } from '../routes.ts';

export const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

/** Stores a game and opens it. With `back`, the game screen offers a way to that address. */
export async function startGame(record: GameRecord, { back }: { back?: string } = {}): Promise<void> {
  const { id } = await createGame(record as never);
  navigate(PATHS.game(id, back));
}
