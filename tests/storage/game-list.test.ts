import { describe, expect, test, vi } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { SALVAGE_WARS } from '../../src/games/salvage-wars/game.ts';
import { createGame, openSavedGame } from '../../src/storage/games.ts';
import { recoverable, remainsOf } from '../../src/storage/rescue.ts';
import { deleteGame, restoreGame } from '../../src/storage/deleted-games.ts';
import { listGames, renameGame } from '../../src/storage/game-list.ts';
import {
  fillStorage,
  opened,
  recordAt,
  reload,
  saveAt,
  tamper,
  valueOf,
  withEmptyStorage,
} from './support.ts';

withEmptyStorage();

test('the list has the last played first, and no secret', async () => {
  const now = vi.spyOn(Date, 'now').mockReturnValue(1);
  const first = await createGame(SALVAGE_WARS, recordAt(100));
  now.mockReturnValue(2);
  const second = await createGame(SALVAGE_WARS, recordAt(0));
  expect((await listGames(GAMES)).games.map(({ id }) => id)).toEqual([second.id, first.id]);
  now.mockReturnValue(3);
  await saveAt(first, 101);
  const [game] = (await listGames(GAMES)).games;
  expect(game).toMatchObject({ id: first.id, name: 'Ann v Bo', scenario: { name: 'Learning' } });
  expect(JSON.stringify(game.preview)).not.toMatch(/programs|seed|forces/);
});

test('renaming changes the name alone, and a tab with the old name cannot undo it', async () => {
  const game = await createGame(SALVAGE_WARS, recordAt(30));
  valueOf(await renameGame(GAMES, game.id, '<b>Rematch</b>'));
  expect(await saveAt(game, 31)).toBe('stale');
  expect((await opened(game.id)).record).toEqual({ ...recordAt(30), name: '<b>Rematch</b>' });
});

test('deleting frees every row, even in full storage, and can be undone', async () => {
  const game = await createGame(SALVAGE_WARS, recordAt(30));
  const makeRoom = fillStorage();
  valueOf(await deleteGame(game.id));
  for (const store of ['headers', 'starts', 'entries']) expect(await tamper((db) => db.count(store))).toBe(0);
  expect(await restoreGame(game.id)).toMatchObject({ ok: false, error: { code: 'full' } });
  makeRoom();
  valueOf(await restoreGame(game.id));
  expect((await opened(game.id)).record).toEqual(recordAt(30));
  expect(await saveAt(game, 31)).toBe('saved');
});

test('an unsaved game can be deleted and brought back', async () => {
  const makeRoom = fillStorage();
  const game = await createGame(SALVAGE_WARS, recordAt(30));
  makeRoom();
  valueOf(await deleteGame(game.id));
  expect((await listGames(GAMES)).games).toEqual([]);
  valueOf(await restoreGame(game.id));
  await listGames(GAMES);
  reload();
  expect((await opened(game.id)).record).toEqual(recordAt(30));
});

describe.each([
  ['a garbled header', (db, id) => db.put('headers', '{"stamp', id), 30],
  ['a header that is not text', (db, id) => db.put('headers', { odd: 1 }, id), 30],
  ['a lost header', (db, id) => db.delete('headers', id), 30],
  ['a garbled order', (db, id) => db.put('entries', '{"ord', [id, 12]), 12],
  ['an unknown event', (db, id) => db.put('entries', '{"events":[{"type":"Odd"}]}', [id, 12]), 12],
  ['a lost order', (db, id) => db.delete('entries', [id, 12]), 12],
  ['a lost last order', (db, id) => db.delete('entries', [id, 29]), 29],
  ['a garbled scenario', (db, id) => db.put('starts', 'null', id), null],
])('%s', (_name, damage, sound) => {
  test('hides no other game, and what is left can be exported and recovered', async () => {
    const good = await createGame(SALVAGE_WARS, recordAt(10));
    const { id } = await createGame(SALVAGE_WARS, recordAt(30));
    await tamper((db) => damage(db, id));
    expect(await openSavedGame(GAMES, id)).toMatchObject({ ok: false, error: { code: 'damaged' } });
    expect(await listGames(GAMES)).toMatchObject({ games: [{ id: good.id }], damaged: [{ id }] });
    expect(JSON.parse(valueOf(await remainsOf(id))).entries[28]).toEqual(recordAt(30).entries[28]);
    const recovered = await recoverable(GAMES, id);
    expect(recovered.ok ? recovered.value.record.entries : null).toEqual(sound && recordAt(sound).entries);
  });
});

test('a game from a newer version says so', async () => {
  const { id } = await createGame(SALVAGE_WARS, recordAt(3));
  await tamper((db) => db.put('starts', '{"format":"salvage-wars/game","version":99}', id));
  expect((await listGames(GAMES)).damaged).toMatchObject([{ name: 'Ann v Bo', failure: { code: 'newer' } }]);
});

test('a play test is marked as one through every save, and so is one that version 1 stored', async () => {
  const game = await createGame(SALVAGE_WARS, recordAt(3), { playTest: true, savedAt: 1 });
  await saveAt(await opened(game.id), 4);
  await createGame(SALVAGE_WARS, { ...recordAt(3), name: 'Play test: mine' }, { savedAt: 2 });
  const { id } = await createGame(SALVAGE_WARS, { ...recordAt(3), name: 'Play test: old' }, { savedAt: 1 });
  await tamper(async (db) => {
    const { stamp, savedAt, length, details, glance } = JSON.parse(await db.get('headers', id));
    await db.put('headers', JSON.stringify({ stamp, savedAt, length, details, glance }), id);
  });
  expect((await listGames(GAMES)).games.map(({ playTest }) => playTest)).toEqual([true, false, true]);
});
