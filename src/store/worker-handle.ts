import { releaseProxy, wrap, type Remote } from 'comlink';
import type { AnyScenario } from '../core/rules.ts';
import type { WorkerApi } from './worker-api.ts';

/** One running worker. */
export class WorkerHandle {
  readonly #worker: Worker;
  readonly #api: Remote<WorkerApi>;
  /** Ends each call that is still open, with the worker's error if it has failed. */
  readonly #open = new Set<(error: Error | null) => void>();
  #scenario: AnyScenario | null = null;
  #stopped = false;

  constructor(worker: Worker) {
    this.#worker = worker;
    this.#api = wrap<WorkerApi>(worker);
    worker.addEventListener('error', () => this.stop(new Error('The computer player could not be loaded.')));
  }

  get stopped(): boolean {
    return this.#stopped;
  }

  /** Resolves to null if the worker is stopped first. */
  call<R>(scenario: AnyScenario, question: (api: Remote<WorkerApi>) => Promise<R>): Promise<R | null> {
    if (this.#stopped) return Promise.resolve(null);
    if (this.#scenario !== scenario) void this.#api.setScenario((this.#scenario = scenario));
    return new Promise((resolve, reject) => {
      const end = (error: Error | null): void => (error ? reject(error) : resolve(null));
      this.#open.add(end);
      void question(this.#api)
        .then(resolve, reject)
        .finally(() => this.#open.delete(end));
    });
  }

  /** Ends the worker, even in mid-thought. */
  stop(error: Error | null = null): void {
    // Comlink would otherwise hold the worker for good, and through its listeners this handle and its scenario.
    if (!this.#stopped) this.#api[releaseProxy]();
    this.#stopped = true;
    this.#worker.terminate();
    for (const end of this.#open) end(error);
  }
}
