import type { Series, WinTally } from '../core/simulator.ts';
import { runPool } from '../match/simulate/pool.ts';
import { WorkerHandle } from './worker-handle.ts';

const MOST_WORKERS = 8;

/** Plays computer games in workers, leaving one core for the page. Aborting `signal` stops them at once. */
export async function runSeries(
  startWorker: () => Worker,
  { scenario, ...series }: Series,
  games: number,
  onProgress: (total: WinTally) => void,
  signal: AbortSignal,
): Promise<void> {
  const cores = Math.max(1, (navigator.hardwareConcurrency || 1) - 1);
  const workers = Array.from(
    { length: Math.min(cores, MOST_WORKERS, games) },
    () => new WorkerHandle(startWorker()),
  );
  const stop = (): void => workers.forEach((worker) => worker.stop());
  signal.addEventListener('abort', stop);
  const lanes = workers.map(
    (worker) => (game: number) => worker.call(scenario, (api) => api.playSeriesGame(series, game)),
  );
  await runPool(lanes, games, onProgress).finally(stop);
}
