import type { WinTally } from '../../core/simulator.ts';
import { addTallies } from './tally.ts';

/** Plays a game by its number, on a thread or in a worker. It gives null once it has been stopped. */
export type Lane = (game: number) => Promise<WinTally | null>;

/** Plays games on some lanes, each taking the next game as it comes free. Gives the total, or null if none was played. */
export async function runPool(
  lanes: readonly Lane[],
  games: number,
  onProgress: (total: WinTally) => void,
): Promise<WinTally | null> {
  let next = 0;
  let total: WinTally | null = null;
  await Promise.all(
    lanes.map(async (play) => {
      while (next < games) {
        const tally = await play(next++);
        if (!tally) return;
        onProgress((total = total ? addTallies(total, tally) : tally));
      }
    }),
  );
  return total;
}
