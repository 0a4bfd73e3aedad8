import 'fake-indexeddb/auto';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { GAMES } from '../../../src/games/index.ts';
import { STANDARD_SCENARIOS } from '../../../src/games/salvage-wars/content/scenarios.ts';
import { FORMATS } from '../../../src/games/salvage-wars/files/formats.ts';
import { PIECE_EDITS } from '../../../src/games/salvage-wars/ui/editor/board/piece-edits.ts';
import { placingTool } from '../../../src/games/salvage-wars/ui/editor/board/tools.ts';
import { barePosition } from '../../../src/games/salvage-wars/ui/editor/edits/new-position.ts';
import { SALVAGE_SHAPE } from '../../../src/games/salvage-wars/ui/editor/edits/shape.ts';
import { deleteDraft } from '../../../src/storage/deleted-drafts.ts';
import { draftDatabase } from '../../../src/storage/draft-database.ts';
import { newId } from '../../../src/storage/layout.ts';
import { listDrafts, loadDraft, playableDrafts, saveDraft } from '../../../src/storage/drafts.ts';
import { kindOf } from '../../../src/store/editor/content.ts';
import { checkedDraft, plainForm } from '../../../src/store/editor/draft-form.ts';
import { paintTerrain } from '../../../src/store/editor/map-edits.ts';
import { OpenDraft } from '../../../src/store/editor/open-draft.ts';
import { OpenDrafts } from '../../../src/store/editor/open-drafts.ts';
import { clearedMap } from '../../../src/store/editor/outline-edits.ts';
import { ScenarioEditor } from '../../../src/store/editor/scenario-editor.ts';
import { scenarioForm } from '../../../src/store/editor/scenario-form.ts';

beforeEach(() => draftDatabase.disconnect());

const { basic } = STANDARD_SCENARIOS;
let drafts, editor;
const now = () => editor.state;
const paint = (hex, terrain) => editor.editMap((map) => paintTerrain(map, [hex], terrain));
const draftOf = (content) =>
  checkedDraft(scenarioForm(SALVAGE_SHAPE, FORMATS.scenario, kindOf(content)), content);

async function reopen(key) {
  const shape = { ...SALVAGE_SHAPE, pieces: PIECE_EDITS };
  editor = await drafts.open(GAMES, key, async (saved) => new ScenarioEditor(saved, shape, FORMATS.scenario));
}

async function open(content) {
  const key = newId();
  await saveDraft({ key, revision: 0, draft: draftOf(content) });
  await reopen(key);
  return key;
}

async function reload() {
  await drafts.saved();
  drafts.remember();
  drafts = new OpenDrafts();
  await reopen(now().key);
}

async function storedNames() {
  await drafts.saved();
  return (await listDrafts(GAMES)).drafts.map(({ content }) => content.name).sort();
}

beforeEach(() => {
  const kept = new Map();
  vi.stubGlobal('sessionStorage', {
    getItem: (key) => kept.get(key),
    setItem: (key, text) => kept.set(key, text),
  });
  vi.stubGlobal('indexedDB', new IDBFactory());
  drafts = new OpenDrafts();
});
afterEach(async () => {
  await drafts.saved();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test('a typed word is one undo step, and so is a drag; undo turns to the tab of the edit', async () => {
  await open(basic);
  for (const name of ['M', 'Mi', 'Mine']) editor.typeValue(['name'], name);
  editor.endRun();
  editor.showTab('map');
  editor.beginDrag();
  for (const hex of ['1010', '1011']) paint(hex, 'woods');
  editor.endDrag();
  editor.undo();
  expect(now().value).toMatchObject({ name: 'Mine', map: basic.map });
  editor.undo();
  expect([now().value, now().past, now().tab]).toEqual([basic, [], 'scenario']);
  editor.redo();
  expect(await storedNames()).toEqual(['Mine']);
  editor.setValue(['neutral'], true);
  expect(now().future).toEqual([]);
});

test('a draft with an error is kept, and offered for play only once it is mended', async () => {
  const key = await open(basic.ruleset);
  editor.setValue(['ruleset', 'units', 'BB', 'move'], 99);
  await drafts.saved();
  expect(now().problems).toMatchObject([{ severity: 'error', path: ['ruleset', 'units', 'BB', 'move'] }]);
  expect((await loadDraft(GAMES, key)).draft.content.units.BB.move).toBe(99);
  expect(await playableDrafts(GAMES, 'salvage-wars/ruleset')).toEqual([]);
  editor.setValue(['ruleset', 'units', 'BB', 'move'], 3);
  await drafts.saved();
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
  editor.setValue(['name'], 'Ours');
  expect(await storedNames()).toEqual(['Ours', 'Theirs']);
  expect(now().key).not.toBe(key);
});

test('coming back keeps the undo steps, and another tab’s changes are one more', async () => {
  const key = await open(basic);
  editor.setValue(['name'], 'Ours');
  await open({ ...basic.map, name: 'Other' }).then(deleteDraft);
  await reopen(key);
  expect(now().past).toHaveLength(1);
  await saveDraft({ key, revision: 2, draft: draftOf({ ...basic, name: 'Theirs' }) });
  await reopen(key);
  expect(now().value.name).toBe('Theirs');
  editor.undo();
  expect([now().key, await storedNames()]).toEqual([key, ['Ours']]);
});

test('full storage is reported, and the next edit with room saves everything', async () => {
  const key = await open(basic);
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('No room', 'QuotaExceededError');
  });
  editor.setValue(['name'], 'Kept');
  await drafts.saved();
  expect(now().saveFailure).toBe('full');
  put.mockRestore();
  editor.setValue(['neutral'], true);
  await drafts.saved();
  expect(now()).toMatchObject({ saveFailure: null, saveState: 'saved' });
  expect((await loadDraft(GAMES, key)).draft.content).toMatchObject({ name: 'Kept', neutral: true });
});

test('undo, redo and text that waits in a box outlast a reload', async () => {
  await open({ ...basic, id: 'custom' });
  const values = [now().value];
  for (const change of [
    () => editor.editMap(clearedMap),
    () => paint('1010', 'woods'),
    () => editor.setValue(['name'], 'B'),
  ]) {
    change();
    values.push(now().value);
  }
  editor.undo();
  editor.setTyped('New place', 'Crag');
  await reload();
  expect([now().value, now().typed]).toEqual([values[2], { 'New place': 'Crag' }]);
  editor.redo();
  for (const value of values.toReversed()) {
    expect(JSON.stringify(now().value)).toBe(JSON.stringify(value));
    editor.undo();
  }
});

test('steps from before a reload are dropped if the draft has changed meanwhile', async () => {
  const key = await open(basic);
  editor.setValue(['name'], 'Ours');
  await drafts.saved();
  await saveDraft({ key, revision: 2, draft: draftOf({ ...basic, name: 'Theirs' }) });
  await reload();
  expect(now()).toMatchObject({ value: { name: 'Theirs' }, past: [] });
});

test('typing that ends where it began leaves no step, and keeps what could be redone', async () => {
  await open(basic.ruleset);
  editor.setValue(['ruleset', 'cargo'], 9);
  editor.undo();
  for (const move of [40, basic.ruleset.units.BB.move])
    editor.typeValue(['ruleset', 'units', 'BB', 'move'], move);
  expect([editor.content, now().past.length, now().future.length]).toEqual([basic.ruleset, 0, 1]);
});

test('a drag is not called saved before it ends', async () => {
  await open(basic);
  editor.setValue(['name'], 'Ours');
  editor.beginDrag();
  paint('1010', 'woods');
  await drafts.saved();
  expect(now().saveState).toBe('saving');
  editor.endDrag();
  await drafts.saved();
  expect(now().saveState).toBe('saved');
});

test('a piece is placed, moved and erased by presses, and stays selected', async () => {
  await open({ ...basic, position: barePosition(basic) });
  const selected = () => editor.findPiece(editor.tools.getState().piece);
  editor.takeTool(placingTool({ list: 'sites', piece: { grade: 'A' } }));
  editor.press({ hex: '1726', piece: null, additive: false });
  editor.press({ hex: '2328', piece: null, additive: true });
  expect([now().tab, selected()]).toMatchObject(['position', { name: 'Grade A site', hex: '2328' }]);
  editor.takeTool({ kind: 'erase' });
  editor.press({ hex: '2328', piece: null, additive: false });
  expect([now().value.position.sites, selected()]).toEqual([{}, undefined]);
});

test('a draft with no map is checked, saved and undone too', async () => {
  const form = plainForm({
    problems: ({ size }) => (size > 9 ? [{ severity: 'error', path: ['size'] }] : []),
  });
  const content = { format: 'salvage-wars/toy', version: 2, name: 'Toy', size: 1 };
  const draft = new OpenDraft({ key: newId(), revision: 0, draft: checkedDraft(form, content) }, form);
  const stored = async () => draft.saved().then(async () => (await loadDraft(GAMES, draft.state.key)).draft);
  draft.setValue(['size'], 10);
  expect(await stored()).toMatchObject({ content: { size: 10 }, errors: 1 });
  draft.undo();
  expect(await stored()).toMatchObject({ content, errors: 0 });
});
