import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { DATABASE, entriesOf, LAYOUT_VERSION, STORES, type Layout, type Rows } from './layout.ts';

export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Layout, typeof STORES, Mode>;

/** Some browsers neither open a database nor refuse to. Play must go on without it. */
export const PATIENCE_MS = 8000;

export function within<T>(ms: number, work: Promise<T>): Promise<T> {
  let timer: ReturnType<typeof setTimeout>;
  const late = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(new Error('The browser’s storage does not answer.')), ms);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

let connection: Promise<IDBPDatabase<Layout>> | null = null;

function forget(): void {
  connection = null;
}

/** Lets a newer version of the game, in another tab, upgrade the database. The next use connects again. */
export function disconnect(): void {
  void connection?.then(
    (database) => database.close(),
    () => null,
  );
  forget();
}

function connect(): Promise<IDBPDatabase<Layout>> {
  if (connection) return connection;
  const opening = openDB<Layout>(DATABASE, LAYOUT_VERSION, {
    upgrade(database) {
      for (const store of STORES) database.createObjectStore(store);
    },
    blocking: disconnect,
    terminated: forget,
  });
  // Once it is overdue every use fails at once, until the browser does answer.
  connection = within(PATIENCE_MS, opening);
  opening.then(() => (connection = opening), forget);
  return connection;
}

async function begin<Mode extends IDBTransactionMode>(mode: Mode): Promise<Transaction<Mode>> {
  const database = await connect();
  try {
    return database.transaction(STORES, mode);
  } catch {
    // Safari drops the connection of a tab that has slept.
    disconnect();
    return (await connect()).transaction(STORES, mode);
  }
}

/** Does all of `work` or none of it. `rows` says roughly how many it touches, to allow it time. */
export async function transact<Mode extends IDBTransactionMode, T>(
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<T>,
  rows = 0,
): Promise<T> {
  const transaction = await begin(mode);
  try {
    const [value] = await within(PATIENCE_MS + rows, Promise.all([work(transaction), transaction.done]));
    return value;
  } catch (fault) {
    try {
      transaction.done.catch(() => null);
      transaction.abort();
    } catch {
      // It has ended already.
    }
    throw fault;
  }
}

const MANY_ROWS = 30_000;

async function rowsIn(
  transaction: Transaction<'readonly'> | Transaction<'readwrite'>,
  id: string,
): Promise<Rows> {
  const store = transaction.objectStore('entries');
  const [header, start, entries, last] = await Promise.all([
    transaction.objectStore('headers').get(id),
    transaction.objectStore('starts').get(id),
    store.getAll(entriesOf(id)),
    store.openKeyCursor(entriesOf(id), 'prev'),
  ]);
  // A lost row must show as a gap, or the orders after it would seem to follow on.
  if (last && last.key[1] >= entries.length) {
    const keys = await store.getAllKeys(entriesOf(id));
    entries.splice(
      keys.findIndex((key, n) => key[1] !== n),
      0,
      '',
    );
  }
  return { header, start, entries };
}

export const readRows = (id: string): Promise<Rows> =>
  transact('readonly', (transaction) => rowsIn(transaction, id), MANY_ROWS);

/** Removes a game, and returns what it held. */
export function takeRows(id: string): Promise<Rows> {
  async function take(transaction: Transaction<'readwrite'>): Promise<Rows> {
    const rows = await rowsIn(transaction, id);
    await Promise.all([
      transaction.objectStore('headers').delete(id),
      transaction.objectStore('starts').delete(id),
      transaction.objectStore('entries').delete(entriesOf(id)),
    ]);
    return rows;
  }
  return transact('readwrite', take, MANY_ROWS);
}

/** Writes the rows given. `entries` replace all those from index `from` on. */
export async function putRows(
  transaction: Transaction<'readwrite'>,
  id: string,
  { header, start, entries }: Rows,
  from = 0,
): Promise<void> {
  const store = transaction.objectStore('entries');
  const requests: Promise<unknown>[] = [];
  try {
    requests.push(store.delete(entriesOf(id, from)));
    entries.forEach((entry, n) => requests.push(store.put(entry, [id, from + n])));
    if (start !== undefined) requests.push(transaction.objectStore('starts').put(start, id));
    if (header !== undefined) requests.push(transaction.objectStore('headers').put(header, id));
  } catch (fault) {
    // The abort that follows fails the requests made so far, which is no news.
    void Promise.allSettled(requests);
    throw fault;
  }
  await Promise.all(requests);
}
