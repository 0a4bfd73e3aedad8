import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { EMPTY_TALLY, mergeTallies, type Tally } from '../games/salvage-wars/ai/simulate/tally.ts';
import { playBatchGame, type Batch } from './simulate-game.ts';

/** The library build puts the worker's script beside the command's. */
const WORKER_SCRIPT = 'simulate-worker.js';

/** Plays a batch's games on some threads, each taking the next game as it comes free. */
export async function playBatch(
  batch: Batch,
  games: number,
  threads: number,
  onProgress: (done: number) => void,
): Promise<Tally> {
  const size = Math.min(threads, games);
  const workers = Array.from(
    { length: size > 1 ? size : 0 },
    () => new Worker(new URL(WORKER_SCRIPT, import.meta.url), { workerData: batch }),
  );
  const lanes = workers.map((worker) => async (game: number): Promise<Tally> => {
    worker.postMessage(game);
    return (await once(worker, 'message'))[0] as Tally;
  });
  if (lanes.length === 0) lanes.push((game) => setImmediate(playBatchGame(batch, game)));
  let [next, total] = [0, EMPTY_TALLY];
  try {
    await Promise.all(
      lanes.map(async (play) => {
        while (next < games) {
          const tally = await play(next++);
          total = mergeTallies(total, tally);
          onProgress(total.games);
        }
      }),
    );
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return total;
}
