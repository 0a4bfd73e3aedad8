import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, vi } from 'vitest';
import { STANDARD_SCENARIOS } from '../../src/games/salvage-wars/content/scenarios.ts';
import { newRecord } from '../../src/games/salvage-wars/files/record.ts';
import { GAMES } from '../../src/games/index.ts';
import { SALVAGE_WARS } from '../../src/games/salvage-wars/game.ts';
import { draftDatabase } from '../../src/storage/draft-database.ts';
import { gameDatabase } from '../../src/storage/game-rows.ts';
import { openSavedGame } from '../../src/storage/games.ts';
import { DATABASE } from '../../src/storage/layout.ts';
import { dropUnsavedWork } from '../../src/storage/unsaved.ts';
import { randomGame } from '../support/random-game.ts';

const blank = newRecord(STANDARD_SCENARIOS.learning, 7, {
  name: 'Ann v Bo',
  players: { rust: { name: 'Ann', control: 'human' }, cobalt: { name: 'Bo', control: 'easy' } },
  screen: 'shared',
});
const steps = [];
for (const step of randomGame(blank.scenario, blank.seed)) if (steps.push(step) === 200) break;

export const recordAt = (length) => ({
  ...blank,
  entries: steps.slice(0, length).map(({ order, events }) => ({ order, events })),
});

export const saveAt = (game, length, from = length - 1) =>
  game.save(recordAt(length), from, SALVAGE_WARS.rules.viewFor(steps[length].before, 'public'));

export function valueOf(result) {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

export const opened = async (id, games = GAMES) => valueOf(await openSavedGame(games, id));

/** Forgets all that a tab holds in memory. */
export function reload() {
  gameDatabase.disconnect();
  draftDatabase.disconnect();
  dropUnsavedWork();
}

export function emptyStorage() {
  reload();
  globalThis.indexedDB = new IDBFactory();
}

/** Fills the database of games with rows that version 1 wrote. */
export async function storeReleasedGames(stores) {
  const database = await openDB('salvage-wars/games', 1, {
    upgrade(created) {
      for (const [name, rows] of Object.entries(stores)) {
        const store = created.createObjectStore(name);
        for (const [key, row] of rows) void store.put(row, key);
      }
    },
  });
  database.close();
}

export function withEmptyStorage() {
  beforeEach(emptyStorage);
  afterEach(() => {
    vi.restoreAllMocks();
    vi.useRealTimers();
  });
}

/** Storage refuses whatever is written to `store`, or to any, until the function returned is called. */
export function fillStorage(store?: string) {
  const put = Reflect.get(IDBObjectStore.prototype, 'put');
  const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...row) {
    if (!store || this.name === store) throw new DOMException('Full', 'QuotaExceededError');
    return put.apply(this, row);
  });
  return () => spy.mockRestore();
}

export async function tamper(change) {
  const database = await openDB(DATABASE);
  const result = await change(database);
  database.close();
  return result;
}

/** Storage cannot be opened, until the function returned is called. */
export function blockStorage() {
  gameDatabase.disconnect();
  draftDatabase.disconnect();
  const spy = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Denied', 'SecurityError');
  });
  return () => spy.mockRestore();
}
