import { describe, expect, test, vi } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { SALVAGE_WARS } from '../../src/games/salvage-wars/game.ts';
import { HELLTANK_MAP } from '../../src/hex/helltank-map.ts';
import {
  deleteDraft,
  listDeletedDrafts,
  purgeDraft,
  restoreDraft,
} from '../../src/storage/deleted-drafts.ts';
import { deleteGame, purgeGame, restoreGame } from '../../src/storage/deleted-games.ts';
import { listGames } from '../../src/storage/game-list.ts';
import { createGame, openSavedGame } from '../../src/storage/games.ts';
import { newId } from '../../src/storage/layout.ts';
import { restorableUntil } from '../../src/storage/persistence.ts';
import { listDrafts, loadDraft, saveDraft } from '../../src/storage/drafts.ts';
import { fillStorage, recordAt, reload, withEmptyStorage } from './support.ts';

withEmptyStorage();

const games = {
  make: async () => (await createGame(SALVAGE_WARS, recordAt(30))).id,
  read: async (id) => (await openSavedGame(GAMES, id)).value?.record,
  listed: async () => (await listGames(GAMES)).games,
  deleted: async () => (await listGames(GAMES)).deleted,
  remove: deleteGame,
  restore: restoreGame,
  purge: purgeGame,
};

const drafts = {
  async make() {
    const key = newId();
    const scan = { image: new Blob(['pixels']), x: 1, y: 2, scale: 3, rotation: 4, opacity: 1 };
    await saveDraft({ key, revision: 0, draft: { content: HELLTANK_MAP, scan, errors: 0 } });
    return key;
  },
  async read(key) {
    const saved = await loadDraft(GAMES, key);
    return saved ? [saved.draft.content, await saved.draft.scan.image.text()] : undefined;
  },
  listed: async () => (await listDrafts(GAMES)).drafts,
  deleted: listDeletedDrafts,
  remove: deleteDraft,
  restore: restoreDraft,
  purge: purgeDraft,
};

describe.each(Object.entries({ games, drafts }))('deleted %s', (_name, store) => {
  test('can be restored whole after a reload, up to the last moment stated', async () => {
    const now = vi.spyOn(Date, 'now').mockReturnValue(1000);
    const id = await store.make();
    const had = await store.read(id);
    await store.remove(id);
    await store.remove(id);
    reload();
    now.mockReturnValue(1000 + 30 * 24 * 60 * 60 * 1000);
    expect([await store.listed(), await store.read(id)]).toEqual([[], undefined]);
    expect(await store.deleted()).toEqual([
      { id, name: expect.any(String), deletedAt: 1000, inTabOnly: false },
    ]);
    await store.restore(id);
    expect([await store.deleted(), await store.read(id)]).toEqual([[], had]);
  });

  test.each(['when their time is up', 'when the player says so'])('are gone for good %s', async (when) => {
    const id = await store.make();
    await store.remove(id);
    if (when.endsWith('up')) vi.spyOn(Date, 'now').mockReturnValue(restorableUntil(Date.now()) + 1);
    else await store.purge(id);
    expect(await store.deleted()).toEqual([]);
    await store.restore(id);
    expect(await store.read(id)).toBeUndefined();
  });

  test('are not removed for good by a tab that missed their restoring', async () => {
    const id = await store.make();
    await store.remove(id);
    await store.restore(id);
    await store.purge(id);
    expect(await store.listed()).toHaveLength(1);
  });

  test('give up their room at once when storage is full, and can be restored in this tab', async () => {
    const id = await store.make();
    const had = await store.read(id);
    const makeRoom = fillStorage();
    await store.remove(id);
    makeRoom();
    expect(await store.deleted()).toMatchObject([{ id, inTabOnly: true }]);
    await store.restore(id);
    reload();
    expect(await store.read(id)).toEqual(had);
  });
});
