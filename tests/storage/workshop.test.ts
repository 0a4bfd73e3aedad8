import 'fake-indexeddb/auto';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { STANDARD_SCENARIOS } from '../../src/games/salvage-wars/content/scenarios.ts';
import { deleteWork, listWork, loadWork, playableWork, saveWork } from '../../src/storage/workshop.ts';

const { basic } = STANDARD_SCENARIOS;
const save = (key, design, { revision = 0, faults = 0, scan = null } = {}) =>
  saveWork({ key, revision, draft: { design, faults, scan } });

beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(async () => {
  vi.restoreAllMocks();
  for (const { key } of (await listWork()).items) await deleteWork(key);
  vi.unstubAllGlobals();
});

test('only work without faults is offered for play, by kind', async () => {
  await save('s', basic);
  await save('m', basic.map);
  await save('r', basic.ruleset);
  await save('draft', basic, { faults: 1 });
  expect(await playableWork()).toEqual({
    scenarios: [{ key: 's', value: basic }],
    maps: [{ key: 'm', value: basic.map }],
    rulesets: [{ key: 'r', value: basic.ruleset }],
  });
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
  expect((await loadWork('s')).draft.design.name).toBe('One');
});

test('a scan is stored once, and again after it was taken away and brought back', async () => {
  const scan = { image: new Blob(['pixels']), x: 1, y: 2, scale: 3, rotation: 4, opacity: 0.5 };
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  await save('m', basic.map, { scan });
  await save('m', basic.map, { scan: { ...scan, x: 9 }, revision: 1 });
  expect(put.mock.calls.filter(([value]) => value instanceof Blob)).toHaveLength(1);
  await save('m', basic.map, { revision: 2 });
  expect((await loadWork('m')).draft.scan).toBeNull();
  await save('m', basic.map, { scan, revision: 3 });
  const loaded = (await loadWork('m')).draft.scan;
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
  const { items } = await listWork();
  expect(items.map((item) => item.design?.name ?? item.remains)).toEqual([
    'Basic',
    entry.text.slice(0, 40),
    'null',
  ]);
  expect(await loadWork('bent')).toBeNull();
  expect((await playableWork()).maps).toEqual([]);
});

test('when storage is full the work stays on offer, and is stored once there is room', async () => {
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('No room', 'QuotaExceededError');
  });
  expect(await save('s', basic)).toEqual({ outcome: 'full' });
  expect((await listWork()).items).toMatchObject([{ key: 's', savedAt: null }]);
  put.mockRestore();
  expect(await saveWork(await loadWork('s'))).toEqual({ outcome: 'saved', revision: 1 });
  expect((await listWork()).items).toMatchObject([{ key: 's', savedAt: expect.any(Number) }]);
});

test('blocked storage is reported and rejects nothing', async () => {
  vi.stubGlobal('indexedDB', undefined);
  expect(await save('s', basic)).toEqual({ outcome: 'blocked' });
  expect((await listWork()).blocked).toBe(true);
  expect((await playableWork()).scenarios).toEqual([{ key: 's', value: basic }]);
});

test('a deletion that storage refuses keeps the changes that only this tab holds', async () => {
  await save('s', basic);
  const storage = indexedDB;
  vi.stubGlobal('indexedDB', undefined);
  await save('s', { ...basic, name: 'An evening’s work' }, { revision: 1 });
  expect(await deleteWork('s')).toBe(false);
  vi.stubGlobal('indexedDB', storage);
  expect((await loadWork('s')).draft.design.name).toBe('An evening’s work');
});
