import type { Hint } from '../core/game.ts';
import type { GameTypes } from '../core/rules.ts';
import { freshSeed } from '../match/play-seed.ts';
import type { Decide } from './computer.ts';
import type { WorkerHandle } from './worker-handle.ts';

/** The computer players and hints of one open game. They think in a worker, which starts when it is first needed. */
export class Planner<T extends GameTypes = GameTypes> {
  readonly #startWorker: () => Worker;
  /** Kept while the game is open, so that asking twice gives the same hint. */
  readonly #hintSeed = freshSeed();
  #worker: WorkerHandle | null = null;
  #closed = false;

  constructor(startWorker: () => Worker) {
    this.#startWorker = startWorker;
  }

  readonly decide: Decide<T> = async ({ view: { scenario, ...view }, player, seed }, signal) => {
    const worker = await this.#running();
    if (!worker || signal.aborted) return null;
    const interrupt = (): void => worker.stop();
    signal.addEventListener('abort', interrupt);
    try {
      return await worker.call(scenario, (api) => api.nextOrders(view, player, seed));
    } finally {
      signal.removeEventListener('abort', interrupt);
    }
  };

  /** Null if it is interrupted. */
  async hint({ scenario, ...view }: T['view']): Promise<Hint<T> | null> {
    const worker = await this.#running();
    return worker && worker.call(scenario, (api) => api.hint(view, this.#hintSeed) as Promise<Hint<T>>);
  }

  close(): void {
    this.#closed = true;
    this.#worker?.stop();
  }

  async #running(): Promise<WorkerHandle | null> {
    const { WorkerHandle } = await import('./worker-handle.ts');
    if (this.#closed) return null;
    if (!this.#worker || this.#worker.stopped) this.#worker = new WorkerHandle(this.#startWorker());
    return this.#worker;
  }
}
