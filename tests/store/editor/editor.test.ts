import 'fake-indexeddb/auto';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { STANDARD_SCENARIOS } from '../../../src/games/salvage-wars/content/scenarios.ts';
import { GAMES } from '../../../src/games/index.ts';
import { draftDatabase } from '../../../src/storage/draft-database.ts';
import { newId } from '../../../src/storage/layout.ts';
import { listDrafts, loadDraft, playableDrafts, saveDraft } from '../../../src/storage/workshop.ts';
import { draftOf } from '../../../src/store/editor/designs.ts';
import {
  beginDrag,
  editPart,
  endDrag,
  endRun,
  openWork,
  redo,
  setValue,
  typeValue,
  undo,
  useEditor,
  workSaved,
} from '../../../src/store/editor/editor.ts';
import { showTab, useHand } from '../../../src/store/editor/hand.ts';
import { paintTerrain } from '../../../src/store/editor/map-edits.ts';

beforeEach(() => draftDatabase.disconnect());

const { basic } = STANDARD_SCENARIOS;
const now = () => useEditor.getState();
const paint = (hex, terrain) => editPart('map', (map) => paintTerrain(map, [hex], terrain));

async function open(design) {
  const key = newId();
  await saveDraft({ key, revision: 0, draft: draftOf(design) });
  expect(await openWork(key)).toBe(true);
  return key;
}

async function storedNames() {
  await workSaved();
  return (await listDrafts(GAMES)).drafts.map(({ content }) => content.name).sort();
}

beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(async () => {
  await workSaved();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test('a typed word is one undo step, and so is a drag; undo turns to the tab of the edit', async () => {
  await open(basic);
  for (const name of ['M', 'Mi', 'Mine']) typeValue(['name'], name);
  endRun();
  showTab('map');
  beginDrag();
  for (const hex of ['1010', '1011']) paint(hex, 'woods');
  endDrag();
  undo();
  expect(now().scenario).toMatchObject({ name: 'Mine', map: basic.map });
  undo();
  expect([now().scenario, now().past, useHand.getState().tab]).toEqual([basic, [], 'scenario']);
  redo();
  expect(await storedNames()).toEqual(['Mine']);
  setValue(['neutral'], true);
  expect(now().future).toEqual([]);
});

test('a draft with an error is kept, and offered for play only once it is mended', async () => {
  const key = await open(basic.ruleset);
  setValue(['ruleset', 'units', 'BB', 'move'], 99);
  await workSaved();
  expect(now().problems).toMatchObject([{ severity: 'error', path: ['ruleset', 'units', 'BB', 'move'] }]);
  expect((await loadDraft(GAMES, key)).draft.content.units.BB.move).toBe(99);
  expect(await playableDrafts(GAMES, 'salvage-wars/ruleset')).toEqual([]);
  setValue(['ruleset', 'units', 'BB', 'move'], 3);
  await workSaved();
  expect(await playableDrafts(GAMES, 'salvage-wars/ruleset')).toMatchObject([
    { key, value: { units: { BB: { move: 3 } } } },
  ]);
});

test('a map on its own is not held to the first sites of Basic', async () => {
  await open(basic.map);
  paint('1726', 'clear');
  expect(now().problems).toEqual([]);
});

test('when two tabs edit the same work, both versions are kept', async () => {
  const key = await open(basic);
  await saveDraft({ key, revision: 1, draft: draftOf({ ...basic, name: 'Theirs' }) });
  setValue(['name'], 'Ours');
  expect(await storedNames()).toEqual(['Ours', 'Theirs']);
  expect(now().key).not.toBe(key);
});

test('coming back keeps the undo steps, unless another tab has changed the work', async () => {
  const key = await open(basic);
  setValue(['name'], 'Ours');
  await openWork(key);
  expect(now().past).toHaveLength(1);
  await saveDraft({ key, revision: 2, draft: draftOf({ ...basic, name: 'Theirs' }) });
  await openWork(key);
  expect(now()).toMatchObject({ scenario: { name: 'Theirs' }, past: [] });
});

test('full storage is reported, and the next edit with room saves everything', async () => {
  const key = await open(basic);
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('No room', 'QuotaExceededError');
  });
  setValue(['name'], 'Kept');
  await workSaved();
  expect(now().refusal).toBe('full');
  put.mockRestore();
  setValue(['neutral'], true);
  await workSaved();
  expect(now()).toMatchObject({ refusal: null, saveState: 'saved' });
  expect((await loadDraft(GAMES, key)).draft.content).toMatchObject({ name: 'Kept', neutral: true });
});
