import { Database, type Transaction } from './database.ts';
import { DATABASE, type Layout, type Rows } from './layout.ts';

export const gameDatabase = new Database<Layout>(DATABASE, ['headers', 'starts', 'entries', 'deletions']);

export type Writing = Transaction<Layout, 'readwrite'>;
type Reading = Transaction<Layout, 'readonly'> | Writing;

/** As many as a very long game has. */
export const MANY_ROWS = 30_000;

const entriesOf = (id: string, from = 0): IDBKeyRange => IDBKeyRange.bound([id, from], [id, Infinity]);

export async function getRows(transaction: Reading, id: string): Promise<Rows> {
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

/** Null if storage is blocked. */
export const readRows = (id: string): Promise<(Rows & { deleted: boolean }) | null> =>
  gameDatabase
    .transact(
      'readonly',
      async (transaction) => ({
        ...(await getRows(transaction, id)),
        deleted: (await transaction.objectStore('deletions').getKey(id)) !== undefined,
      }),
      MANY_ROWS,
    )
    .catch(() => null);

export async function deleteRows(transaction: Writing, id: string): Promise<void> {
  await Promise.all([
    transaction.objectStore('headers').delete(id),
    transaction.objectStore('starts').delete(id),
    transaction.objectStore('entries').delete(entriesOf(id)),
  ]);
}

/** Writes the rows given. `entries` replace all those from index `from` on. */
export async function putRows(
  transaction: Writing,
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
  } catch (error) {
    // The abort that follows rejects the requests made so far. They must not count as unhandled.
    void Promise.allSettled(requests);
    throw error;
  }
  await Promise.all(requests);
}

/** The games that have rows, and when each deleted game was deleted. Null if storage is blocked. */
export const readIndex = (): Promise<{ ids: string[]; deletions: ReadonlyMap<string, number> } | null> =>
  gameDatabase
    .transact('readonly', async (transaction) => {
      const [headers, starts, deleted, times] = await Promise.all([
        transaction.objectStore('headers').getAllKeys(),
        transaction.objectStore('starts').getAllKeys(),
        transaction.objectStore('deletions').getAllKeys(),
        transaction.objectStore('deletions').getAll(),
      ]);
      const deletions = new Map(deleted.map((id, n) => [id, Number(times[n])]));
      return { ids: [...new Set([...headers, ...starts])], deletions };
    })
    .catch(() => null);

/** A game without its entries. Each has a transaction of its own, so that one which cannot be read fails alone. */
export async function readHead(id: string): Promise<Rows> {
  const [header, start] = await gameDatabase
    .transact('readonly', (transaction) =>
      Promise.all([transaction.objectStore('headers').get(id), transaction.objectStore('starts').get(id)]),
    )
    .catch(() => []);
  return { header, start, entries: [] };
}
