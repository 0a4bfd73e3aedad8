import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { STANDARD_SCENARIOS } from '../../src/games/salvage-wars/content/scenarios.ts';
import { GAMES } from '../../src/games/index.ts';
import { deleteDraft } from '../../src/storage/deleted-drafts.ts';
import { listDrafts, loadDraft, playableDrafts, saveDraft } from '../../src/storage/drafts.ts';
import { blockStorage, withEmptyStorage } from './support.ts';

const { basic } = STANDARD_SCENARIOS;
const playable = (kind) => playableDrafts(GAMES, `salvage-wars/${kind}`);
const save = (key, design, { revision = 0, errors = 0, scan = null } = {}) =>
  saveDraft({ key, revision, draft: { content: design, errors, scan } });

withEmptyStorage();

test('only work without errors is offered for play, by kind', async () => {
  await save('s', basic);
  await save('m', basic.map);
  await save('r', basic.ruleset);
  await save('draft', basic, { errors: 1 });
  expect(await playable('scenario')).toEqual([{ key: 's', value: basic }]);
  expect(await playable('map')).toEqual([{ key: 'm', value: basic.map }]);
  expect(await playable('ruleset')).toEqual([{ key: 'r', value: basic.ruleset }]);
});

test('a tab never writes over what another has saved', async () => {
  await save('s', basic);
  expect(await save('s', { ...basic, name: 'One' }, { revision: 1 })).toEqual({
    outcome: 'saved',
    revision: 2,
  });
  expect(await save('s', { ...basic, name: 'Two' }, { revision: 1 })).toEqual({
    outcome: 'changed-elsewhere',
  });
  expect((await loadDraft(GAMES, 's')).draft.content.name).toBe('One');
});

test('a scan is stored once, and again after it was taken away and brought back', async () => {
  const scan = { image: new Blob(['pixels']), x: 1, y: 2, scale: 3, rotation: 4, opacity: 0.5 };
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  await save('m', basic.map, { scan });
  await save('m', basic.map, { scan: { ...scan, x: 9 }, revision: 1 });
  expect(put.mock.calls.filter(([value]) => value.bytes instanceof ArrayBuffer)).toHaveLength(1);
  await save('m', basic.map, { revision: 2 });
  expect((await loadDraft(GAMES, 'm')).draft.scan).toBeNull();
  await save('m', basic.map, { scan, revision: 3 });
  const loaded = (await loadDraft(GAMES, 'm')).draft.scan;
  expect(loaded).toMatchObject({ x: 1, rotation: 4 });
  expect(await loaded.image.text()).toBe('pixels');
});

test('damaged entries hide no others, and their remains can be had', async () => {
  await save('good', basic);
  await save('bent', basic.map);
  const database = await openDB('salvage-wars/workshop');
  const entry = await database.get('designs', 'bent');
  await database.put('designs', { ...entry, text: entry.text.slice(0, 40) }, 'bent');
  await database.put('designs', null, 'void');
  database.close();
  const { drafts, damaged } = await listDrafts(GAMES);
  expect([...drafts, ...damaged].map((item) => item.content?.name ?? item.remains)).toEqual([
    'Basic',
    entry.text.slice(0, 40),
    'null',
  ]);
  expect(await loadDraft(GAMES, 'bent')).toBeNull();
  expect(await playable('map')).toEqual([]);
});

test('when storage is full the work stays on offer, and is stored once there is room', async () => {
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('No room', 'QuotaExceededError');
  });
  expect(await save('s', basic)).toEqual({ outcome: 'full' });
  expect((await listDrafts(GAMES)).drafts).toMatchObject([{ key: 's', savedAt: null }]);
  put.mockRestore();
  expect(await saveDraft(await loadDraft(GAMES, 's'))).toEqual({ outcome: 'saved', revision: 1 });
  expect((await listDrafts(GAMES)).drafts).toMatchObject([{ key: 's', savedAt: expect.any(Number) }]);
});

test('blocked storage is reported and rejects nothing', async () => {
  blockStorage();
  expect(await save('s', basic)).toEqual({ outcome: 'blocked' });
  expect((await listDrafts(GAMES)).blocked).toBe(true);
  expect(await playable('scenario')).toEqual([{ key: 's', value: basic }]);
});

test('a deletion that storage refuses keeps the changes that only this tab holds', async () => {
  await save('s', basic);
  const unblock = blockStorage();
  await save('s', { ...basic, name: 'An evening’s work' }, { revision: 1 });
  expect(await deleteDraft('s')).toBe(false);
  unblock();
  expect((await loadDraft(GAMES, 's')).draft.content.name).toBe('An evening’s work');
});

test('a scan that version 1 stored as a Blob opens, and no save needs a browser that takes Blobs', async () => {
  const scan = { image: new Blob(['new']), x: 1, y: 2, scale: 3, rotation: 4, opacity: 0.5 };
  await save('m', basic.map, { scan });
  const database = await openDB('salvage-wars/workshop');
  expect(await database.get('scans', 'm')).toEqual({ type: '', bytes: await scan.image.arrayBuffer() });
  await database.put('scans', new Blob(['old']), 'm');
  database.close();
  expect(await (await loadDraft(GAMES, 'm')).draft.scan.image.text()).toBe('old');
});
