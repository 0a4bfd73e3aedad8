import { wrap } from 'comlink';
import { messageOf } from '../../../core/text.ts';
import type { Series } from '../../../games/salvage-wars/ai/simulate/series.ts';
import type { Tally } from '../../../games/salvage-wars/ai/simulate/tally.ts';
import type { Simulator } from './game-worker.ts';

export interface Trial extends Series {
  readonly games: number;
}

interface Listener {
  onGame(tally: Tally): void;
  onFault(message: string): void;
}

const MOST_WORKERS = 8;

/** Plays computer games in workers, leaving one core for the page. The function returned stops them at once. */
export function runGames({ games, ...series }: Trial, listener: Listener): () => void {
  const cores = Math.max(1, (navigator.hardwareConcurrency || 1) - 1);
  const workers = Array.from(
    { length: Math.min(cores, MOST_WORKERS, games) },
    () => new Worker(new URL('./game-worker.ts', import.meta.url), { type: 'module' }),
  );
  let begun = 0;
  let stopped = false;
  function stop(): void {
    stopped = true;
    for (const worker of workers) worker.terminate();
  }
  function fail(fault: unknown): void {
    if (!stopped) listener.onFault(messageOf(fault));
    stop();
  }
  async function work(worker: Worker): Promise<void> {
    const simulator = wrap<Simulator>(worker);
    worker.addEventListener('error', () => fail('The computer players could not be loaded.'));
    await simulator.load(series);
    while (begun < games) {
      const tally = await simulator.play(begun++);
      if (!stopped) listener.onGame(tally);
    }
    worker.terminate();
  }
  for (const worker of workers) work(worker).catch(fail);
  return stop;
}
