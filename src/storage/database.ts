import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction, type StoreNames } from 'idb';
import { Changes } from './changes.ts';

export type Transaction<Schema extends DBSchema, Mode extends IDBTransactionMode> = IDBPTransaction<
  Schema,
  StoreNames<Schema>[],
  Mode
>;

/** Some browsers neither open a database nor refuse to. Play must go on without it. */
export const PATIENCE_MS = 8000;

const isNamed = (error: unknown, name: string): boolean => error instanceof Error && error.name === name;

export const isFull = (error: unknown): boolean => isNamed(error, 'QuotaExceededError');

function within<T>(ms: number, work: Promise<T>): Promise<T> {
  let timer: ReturnType<typeof setTimeout>;
  const late = new Promise<never>((_resolve, reject) => {
    const error = (): Error => new DOMException('The browser’s storage does not answer.', 'TimeoutError');
    timer = setTimeout(() => reject(error()), ms);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

/** One IndexedDB database: its connection, and the news of its changes. */
export class Database<Schema extends DBSchema> {
  readonly changes: Changes;
  readonly #name: string;
  readonly #stores: StoreNames<Schema>[];
  #connection: Promise<IDBPDatabase<Schema>> | null = null;

  constructor(name: string, stores: StoreNames<Schema>[]) {
    this.changes = new Changes(name);
    this.#name = name;
    this.#stores = stores;
  }

  /** Does all of `work` or none of it, and may run it twice. `rows` says roughly how many it touches, to allow it time. */
  async transact<Mode extends IDBTransactionMode, T>(
    mode: Mode,
    work: (transaction: Transaction<Schema, Mode>) => Promise<T>,
    rows = 0,
  ): Promise<T> {
    try {
      return await this.#attempt(mode, work, rows);
    } catch (error) {
      if (isFull(error) || isNamed(error, 'TimeoutError')) throw error;
      return this.#attempt(mode, work, rows);
    }
  }

  /** The next use connects again. */
  disconnect(): void {
    void this.#connection?.then(
      (database) => database.close(),
      () => null,
    );
    this.#connection = null;
  }

  async #attempt<Mode extends IDBTransactionMode, T>(
    mode: Mode,
    work: (transaction: Transaction<Schema, Mode>) => Promise<T>,
    rows: number,
  ): Promise<T> {
    const database = await this.#connect();
    let transaction: Transaction<Schema, Mode> | undefined;
    try {
      transaction = database.transaction(this.#stores, mode);
      const [value] = await within(PATIENCE_MS + rows, Promise.all([work(transaction), transaction.done]));
      return value;
    } catch (error) {
      try {
        transaction?.done.catch(() => null);
        transaction?.abort();
      } catch {
        // The transaction has ended already.
      }
      // Safari breaks the connection of a tab that has slept, and every later use of it fails.
      if (!isFull(error)) this.disconnect();
      throw error;
    }
  }

  #connect(): Promise<IDBPDatabase<Schema>> {
    if (this.#connection) return this.#connection;
    const forget = (): void => void (this.#connection = null);
    const opening = openDB<Schema>(this.#name, 1, {
      upgrade: (database) => this.#stores.forEach((store) => database.createObjectStore(store)),
      // A newer release, in another tab, wants to upgrade the database.
      blocking: () => this.disconnect(),
      terminated: forget,
    });
    // Once the opening is overdue every use fails at once, until the browser does answer.
    this.#connection = within(PATIENCE_MS, opening);
    opening.then(() => (this.#connection = opening), forget);
    return this.#connection;
  }
}
