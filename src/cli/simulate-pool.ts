import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { known } from '../core/known.ts';
import type { WinTally } from '../core/simulator.ts';
import { runPool } from '../match/simulate/pool.ts';
import { playBatchGame, type Batch, type Played } from './simulate-game.ts';

/** The library build puts the worker's script beside the command's. */
const WORKER_SCRIPT = 'simulate-worker.js';

/** Plays a batch's games on some threads. Gives their total, and the reason for each that was not saved. */
export async function playBatch(
  batch: Batch,
  games: number,
  threads: number,
  onProgress: (done: number) => void,
): Promise<{ tally: WinTally; unsaved: string[] }> {
  const size = Math.min(threads, games);
  const workers = Array.from(
    { length: size > 1 ? size : 0 },
    () => new Worker(new URL(WORKER_SCRIPT, import.meta.url), { workerData: batch }),
  );
  const players = workers.map((worker) => async (game: number): Promise<Played> => {
    worker.postMessage(game);
    return (await once(worker, 'message'))[0] as Played;
  });
  // The pause lets progress be written between games.
  if (players.length === 0) players.push((game) => setImmediate().then(() => playBatchGame(batch, game)));
  const unsaved: string[] = [];
  const lanes = players.map((play) => async (game: number) => {
    const played = await play(game);
    if (played.unsaved) unsaved.push(played.unsaved);
    return played.tally;
  });
  try {
    const tally = await runPool(lanes, games, (total) => onProgress(total.games));
    return { tally: known(tally ?? undefined, 'games to report'), unsaved };
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
