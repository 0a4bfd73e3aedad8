import fc from 'fast-check';
import { deleteDB } from 'idb';
import { describe, expect, test, vi } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { SALVAGE_WARS } from '../../src/games/salvage-wars/game.ts';
import { PATIENCE_MS } from '../../src/storage/database.ts';
import { createGame, onGameChanged, openSavedGame, publicView } from '../../src/storage/games.ts';
import { DATABASE } from '../../src/storage/layout.ts';
import { deleteGame } from '../../src/storage/deleted-games.ts';
import { listGames } from '../../src/storage/game-list.ts';
import { REST_MS } from '../../src/storage/writer.ts';
import { EVERY_GAME } from '../support/every-game.ts';
import { recordedGame } from '../support/recorded-game.ts';
import { fillStorage, opened, recordAt, reload, saveAt, withEmptyStorage } from './support.ts';

withEmptyStorage();

test.each(EVERY_GAME)(
  '$game.name: any mix of orders, undos and spells of full storage opens as it was last saved',
  async ({ game, firstOrders }) => {
    const change = fc.record({ length: fc.nat(40), full: fc.boolean() });
    await fc.assert(
      fc.asyncProperty(fc.array(change, { maxLength: 8 }), async (changes) => {
        const stored = await createGame(game, firstOrders(0));
        const save = (length, from) =>
          stored.save(firstOrders(length), from, publicView(game, firstOrders(length)));
        let last = 0;
        for (const { length, full } of changes) {
          const makeRoom = full ? fillStorage() : null;
          expect(await save(length, Math.min(last, length))).toBe(full ? 'unsaved' : 'saved');
          expect((await opened(stored.id)).record.entries).toEqual(firstOrders(length).entries);
          makeRoom?.();
          last = length;
        }
        expect(await save(last + 1, last)).toBe('saved');
        reload();
        expect((await opened(stored.id)).record).toEqual(firstOrders(last + 1));
      }),
      { seed: 1, numRuns: 25 },
    );
  },
);

test('saving an order writes its own row and the header, however long the game', async () => {
  const game = await createGame(SALVAGE_WARS, recordAt(150));
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  await saveAt(game, 151);
  expect(put.mock.calls.map(([, key]) => key)).toEqual([[game.id, 150], game.id]);
});

test('a game that is not there says so', async () => {
  expect(await openSavedGame(GAMES, 'nothing')).toMatchObject({ ok: false, error: { code: 'missing' } });
});

describe('two tabs', () => {
  test('the later of two saves writes nothing', async () => {
    const first = await createGame(SALVAGE_WARS, recordAt(5));
    const second = await opened(first.id);
    expect(await Promise.all([saveAt(first, 6), saveAt(second, 2, 2)])).toEqual(['saved', 'stale']);
    expect((await opened(first.id)).record).toEqual(recordAt(6));
    expect(await saveAt(await opened(first.id), 7)).toBe('saved');
    expect(await saveAt(first, 7)).toBe('stale');
  });

  test('a save does not bring a deleted game back', async () => {
    const game = await createGame(SALVAGE_WARS, recordAt(5));
    await deleteGame(game.id);
    expect(await saveAt(game, 6)).toBe('stale');
    expect((await listGames(GAMES)).games).toEqual([]);
  });

  test('unsaved play that another tab has overtaken becomes a game of its own', async () => {
    const first = await createGame(SALVAGE_WARS, recordAt(5));
    const second = await opened(first.id);
    const makeRoom = fillStorage();
    await saveAt(first, 20, 5);
    makeRoom();
    await saveAt(second, 6);
    expect(await saveAt(first, 21)).toBe('stale');
    reload();
    const games = await Promise.all((await listGames(GAMES)).games.map(({ id }) => opened(id)));
    const lengths = games.map(({ id, record }) => [id === first.id, record.entries.length]);
    expect(Object.fromEntries(lengths)).toEqual({ true: 6, false: 21 });
  });

  test('each hears of the other’s saves, and not of its own', async () => {
    const game = await createGame(SALVAGE_WARS, recordAt(5));
    const other = new BroadcastChannel(DATABASE);
    const listener = vi.fn();
    const stop = onGameChanged(game.id, listener);
    const told = new Promise((resolve) => (other.onmessage = ({ data }) => resolve(data)));
    await saveAt(game, 6);
    expect(await told).toBe(game.id);
    other.postMessage('another game');
    other.postMessage(game.id);
    await vi.waitFor(() => expect(listener).toHaveBeenCalledTimes(1), 20_000);
    stop();
    other.close();
  });
});

describe('failing storage', () => {
  test('a save that fails halfway leaves the last one whole', async () => {
    const game = await createGame(SALVAGE_WARS, recordAt(9));
    fillStorage('headers');
    expect(await saveAt(game, 4, 3)).toBe('unsaved');
    reload();
    expect((await opened(game.id)).record).toEqual(recordAt(9));
  });

  test('a connection that has broken is replaced, and the order is not lost', async () => {
    const game = await createGame(SALVAGE_WARS, recordAt(9));
    const put = Reflect.get(IDBObjectStore.prototype, 'put');
    let broken;
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...row) {
      broken ??= this.transaction.db;
      if (this.transaction.db === broken) throw new DOMException('Connection lost', 'UnknownError');
      return put.apply(this, row);
    });
    expect(await saveAt(game, 10)).toBe('saved');
    expect((await opened(game.id)).record).toEqual(recordAt(10));
  });

  test('blocked: a game is kept in the tab, and stored once it can be', async () => {
    const open = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
      throw new DOMException('Denied', 'SecurityError');
    });
    const game = await createGame(SALVAGE_WARS, recordAt(3));
    expect(await saveAt(game, 4)).toBe('unsaved');
    expect(await listGames(GAMES)).toMatchObject({ blocked: true, games: [{ id: game.id, unsaved: true }] });
    open.mockRestore();
    expect(await listGames(GAMES)).toMatchObject({
      blocked: false,
      games: [{ id: game.id, unsaved: false }],
    });
    reload();
    expect((await opened(game.id)).record).toEqual(recordAt(4));
  });

  test('silent: play waits once, and then no more', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    vi.spyOn(indexedDB, 'open').mockImplementation(() => new IDBOpenDBRequest());
    const creating = createGame(SALVAGE_WARS, recordAt(3));
    await vi.advanceTimersByTimeAsync(PATIENCE_MS);
    const game = await creating;
    expect(game.unsaved).toBe(true);
    expect(await saveAt(game, 4)).toBe('unsaved');
  });

  test('a long game that does not fit is tried again after a rest, and not with every order', async () => {
    const now = vi.spyOn(Date, 'now').mockReturnValue(0);
    const record = recordedGame(undefined, 7, 600);
    const makeRoom = fillStorage();
    const game = await createGame(SALVAGE_WARS, record);
    makeRoom();
    const save = () => game.save(record, 600, publicView(SALVAGE_WARS, record));
    expect(await save()).toBe('unsaved');
    now.mockReturnValue(REST_MS);
    expect(await save()).toBe('saved');
    expect((await opened(game.id)).record).toEqual(record);
  });

  test('cleared by the browser: the next save writes the whole game again', async () => {
    const game = await createGame(SALVAGE_WARS, recordAt(9));
    await deleteDB(DATABASE);
    expect(await saveAt(game, 10)).toBe('saved');
    expect((await opened(game.id)).record).toEqual(recordAt(10));
  });
});
