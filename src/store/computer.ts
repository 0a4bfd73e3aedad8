import { createStore, type StoreApi } from 'zustand';
import type { Result } from '../core/result.ts';
import type { GameTypes } from '../core/rules.ts';
import { messageOf } from '../core/text.ts';
import { DECISION_PASSED } from '../match/referee.ts';
import { mended, notify } from './notices.ts';

/** A decision that no person has. */
export interface ComputerTurn<T extends GameTypes = GameTypes> {
  /** The turn has passed once the match has another revision. */
  readonly revision: number;
  readonly player: string;
  readonly view: T['view'];
  readonly seed: number;
  give(orders: readonly T['order'][]): Promise<Result<null>>;
}

/** Chooses the next orders. It may give null once `signal` is aborted. */
export type Decide<T extends GameTypes = GameTypes> = (
  turn: Pick<ComputerTurn<T>, 'player' | 'view' | 'seed'>,
  signal: AbortSignal,
) => Promise<readonly T['order'][] | null>;

/** The `control` of a side that a lesson's script plays, by passing. */
export const PASSING = 'passing';

export interface ComputerState {
  /** The player has stopped it, or it has failed. */
  readonly stopped: boolean;
  /** Its turn plays on without animation. */
  readonly hurried: boolean;
  readonly thinking: boolean;
}

const AT_REST: ComputerState = { stopped: false, hurried: false, thinking: false };

/** Plays whenever no person has the decision, whether or not anything is on screen. */
export class Computer<T extends GameTypes = GameTypes> {
  readonly store: StoreApi<ComputerState> = createStore(() => AT_REST);
  /** It waits for this before each run of orders, so that a screen can keep up. */
  pace: () => Promise<unknown> = () => Promise.resolve();
  readonly #turn: () => ComputerTurn<T> | null;
  readonly #decide: Decide<T>;
  #running: AbortController | null = null;

  constructor(turn: () => ComputerTurn<T> | null, decide: Decide<T>) {
    this.#turn = turn;
    this.#decide = decide;
  }

  /** Call it after every change to the game. */
  wake(): void {
    if (!this.#turn()) return this.#halt(AT_REST);
    if (this.#running || this.store.getState().stopped) return;
    const { signal } = (this.#running = new AbortController());
    this.#playOn(signal).catch((error: unknown) => signal.aborted || this.#fail(messageOf(error)));
  }

  stop(): void {
    this.#halt({ ...AT_REST, stopped: true });
  }

  resume(): void {
    mended('computer');
    this.store.setState({ stopped: false });
    this.wake();
  }

  hurry(): void {
    if (this.#turn()) this.store.setState({ hurried: true });
  }

  #halt(state: ComputerState): void {
    this.#running?.abort();
    this.#running = null;
    this.store.setState(state, true);
  }

  #fail(cause: string): void {
    this.stop();
    notify({
      tone: 'problem',
      topic: 'computer',
      text: `The computer has stopped, and your game is kept. ${cause}`,
    });
  }

  async #playOn(signal: AbortSignal): Promise<void> {
    for (let turn; !signal.aborted && (turn = this.#turn());) {
      this.store.setState({ thinking: true });
      const orders = await this.#decide(turn, signal);
      if (signal.aborted) return;
      this.store.setState({ thinking: false });
      if (!this.store.getState().hurried) await this.pace();
      // Another tab may have played on meanwhile.
      if (!orders || signal.aborted || this.#turn()?.revision !== turn.revision) continue;
      if (orders.length === 0) return this.#fail('It found no order to give.');
      const result = await turn.give(orders);
      if (!result.ok && result.error !== DECISION_PASSED) return this.#fail(result.error.message);
    }
  }
}
