import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { beforeEach, expect, test, vi } from 'vitest';
import { ARMIES } from '../../src/games/brikwars/content/armies.ts';
import { DESIGNS } from '../../src/games/brikwars/content/designs.ts';
import { GAMES } from '../../src/games/index.ts';
import { STANDARD_SCENARIOS } from '../../src/games/salvage-wars/content/scenarios.ts';
import { SALVAGE_WARS } from '../../src/games/salvage-wars/game.ts';
import { branch } from '../../src/match/record.ts';
import { makeBackup } from '../../src/storage/backup/make-backup.ts';
import { BACKUP_BYTES } from '../../src/storage/backup/manifest.ts';
import { restoreBackup } from '../../src/storage/backup/restore-backup.ts';
import { deleteDraft, listDeletedDrafts } from '../../src/storage/deleted-drafts.ts';
import { deleteGame } from '../../src/storage/deleted-games.ts';
import { draftDatabase } from '../../src/storage/draft-database.ts';
import { listGames } from '../../src/storage/game-list.ts';
import { createGame } from '../../src/storage/games.ts';
import { readPreference, writePreference } from '../../src/storage/preferences.ts';
import { listDrafts, loadDraft, saveDraft } from '../../src/storage/drafts.ts';
import { fixtureText } from '../released/support.ts';
import { emptyLocalStorage } from '../support/local-storage.ts';
import {
  emptyStorage,
  fillStorage,
  opened,
  recordAt,
  saveAt,
  storeReleasedGames,
  tamper,
  valueOf,
  withEmptyStorage,
} from './support.ts';

withEmptyStorage();
beforeEach(emptyLocalStorage);

const { basic } = STANDARD_SCENARIOS;
const LESSONS = 'salvage-wars/lessons';
const scan = {
  image: new Blob(['pixels'], { type: 'image/png' }),
  x: 1,
  y: 2,
  scale: 3,
  rotation: 4,
  opacity: 0.5,
};

const store = (record, options = {}) => createGame(SALVAGE_WARS, record, options);
const draft = (key, content, { revision = 0, at = 100, ...rest } = {}) =>
  saveDraft({ key, revision, draft: { content, scan: null, errors: 0, ...rest } }, at);
const backUp = async () => (await makeBackup(GAMES)).bytes;
const restore = (bytes) => restoreBackup(GAMES, new Blob([bytes]));
const everything = async () => [
  await listGames(GAMES),
  await listDrafts(GAMES),
  Object.entries(localStorage),
];

function newBrowser() {
  emptyStorage();
  emptyLocalStorage();
}

function changed(bytes, change) {
  const files = unzipSync(bytes);
  const manifest = JSON.parse(strFromU8(files['backup.json']));
  change(manifest, files);
  return zipSync({ ...files, 'backup.json': strToU8(JSON.stringify(manifest)) });
}

test('a backup brings everything to an empty browser, and a second restore changes nothing', async () => {
  const { id } = await store(recordAt(60), { savedAt: 1 });
  await store(recordAt(60), { savedAt: 2, playTest: true });
  await draft('map', basic.map, { scan });
  await draft('unfinished', { ...basic, name: '', lastTurn: 0 }, { errors: 2, at: 200 });
  for (const key of [LESSONS, 'salvage-wars/yet-to-come'])
    writePreference(key, { state: { one: { given: [] } }, changedAt: { one: 5 } });
  const [had, bytes] = [await everything(), await backUp()];

  newBrowser();
  expect(valueOf(await restore(bytes))).toMatchObject({
    failures: [],
    games: { restored: 2 },
    drafts: { restored: 2 },
  });
  expect(await everything()).toEqual(had);
  expect((await opened(id)).record).toEqual(recordAt(60));
  const { image, ...placement } = (await loadDraft(GAMES, 'map')).draft.scan;
  expect([scan, image.type, await image.text()]).toMatchObject([placement, 'image/png', 'pixels']);

  expect(valueOf(await restore(bytes))).toMatchObject({ games: { present: 2 }, drafts: { present: 2 } });
  expect(await everything()).toEqual(had);
});

test('a backup holds designs and armies, even those that break a rule', async () => {
  const [[design], [army]] = [Object.values(DESIGNS), Object.values(ARMIES)];
  const overspent = { ...army, limit: 1 };
  await draft('design', design);
  await draft('army', overspent, { errors: 1 });
  const bytes = await backUp();
  newBrowser();
  expect(valueOf(await restore(bytes))).toMatchObject({ failures: [], drafts: { restored: 2 } });
  expect((await loadDraft(GAMES, 'design')).draft.content).toEqual(design);
  expect((await loadDraft(GAMES, 'army')).draft).toMatchObject({ content: overspent, errors: 1 });
});

test('a restore loses no play: the longer game stays, and one that went another way is kept beside it', async () => {
  const [ahead, behind, astray, deleted] = await Promise.all(
    [1, 2, 3, 4].map((seed) => store({ ...recordAt(30), seed })),
  );
  const bytes = await backUp();
  await saveAt(ahead, 40, 30);
  await saveAt(behind, 20, 20);
  await astray.amend(branch(SALVAGE_WARS.rules, astray.record, 20, 9), 20, null);
  await deleteGame(deleted.id);
  await restore(bytes);
  await restore(bytes);
  const games = await Promise.all((await listGames(GAMES)).games.map(({ id }) => opened(id)));
  const lengths = games.map(({ record: { seed, entries } }) => `${seed}: ${entries.length}`);
  expect(lengths.sort()).toEqual(['1: 40', '2: 30', '3: 21', '3: 30', '4: 30']);
});

test('of two versions of a draft the newer stays in the list, and the older can be restored', async () => {
  await draft('edited', { ...basic, name: 'Backed up' }, { at: 100 });
  await draft('stale', { ...basic, name: 'Elsewhere' }, { at: 300 });
  await draft('deleted', basic, { at: 50 });
  const bytes = await backUp();
  await draft('edited', { ...basic, name: 'Edited since' }, { revision: 1, at: 200 });
  await draft('stale', { ...basic, name: 'Here' }, { revision: 1, at: 200 });
  await deleteDraft('deleted');
  expect(valueOf(await restore(bytes)).drafts).toEqual({ restored: 2, present: 0, newer: 1 });
  await restore(bytes);
  expect((await listDrafts(GAMES)).drafts.map(({ content }) => content.name)).toEqual([
    'Elsewhere',
    'Edited since',
    'Basic',
  ]);
  expect((await listDeletedDrafts()).map(({ name }) => String(name)).sort()).toEqual([
    'Backed up (older)',
    'Here (older)',
  ]);
});

test('each setting goes to whichever wrote it last, and a finished lesson stays finished', async () => {
  writePreference(LESSONS, {
    state: { old: 'theirs', new: 'theirs', moving: { step: 9, finished: true } },
    changedAt: { old: 1, new: 3, moving: 1 },
  });
  const bytes = await backUp();
  writePreference(LESSONS, {
    state: { old: 'ours', new: 'ours', own: 'ours', moving: { step: 1, finished: false } },
    changedAt: { old: 2, new: 2, moving: 2 },
  });
  await restore(bytes);
  expect(readPreference(LESSONS).state).toEqual({
    old: 'ours',
    new: 'theirs',
    own: 'ours',
    moving: { step: 1, finished: true },
  });
});

test('a backup holds what only this tab does, and the remains of what is damaged', async () => {
  const { id } = await store(recordAt(10));
  await tamper((db) => db.put('entries', '{"ord', [id, 5]));
  fillStorage();
  await store(recordAt(30));
  await draft('map', basic.map);
  const backup = await makeBackup(GAMES);
  expect(backup).toMatchObject({ games: 1, drafts: 1, damaged: 1 });
  expect(strFromU8(unzipSync(backup.bytes)[`damaged/${id}.json`])).toContain('Ann v Bo');
  expect(valueOf(await restore(backup.bytes)).failures).toEqual([expect.stringContaining('storage is full')]);
});

test('a bad file in a backup is named, and stops no other; a key that is not ours is left out', async () => {
  const [bad] = [await store(recordAt(10)), await store(recordAt(20))];
  await draft('map', basic.map, { scan });
  const bytes = changed(await backUp(), (manifest, files) => {
    files[`games/${bad.id}.json`] = strToU8('{"format":');
    delete files['scans/map'];
    manifest.preferences.elsewhere = { state: { a: 1 } };
  });
  newBrowser();
  expect(valueOf(await restore(bytes))).toMatchObject({
    games: { restored: 1 },
    failures: [expect.stringContaining(bad.id), expect.stringContaining('scans/map is missing')],
  });
  expect(Object.keys(localStorage)).toEqual([]);
});

test.each([
  ['cut short', (bytes) => bytes.slice(0, -30), 'damaged'],
  ['of a newer version', (bytes) => changed(bytes, (manifest) => (manifest.version = 2)), 'newer-version'],
  ['with a garbled list', (bytes) => changed(bytes, (manifest) => manifest.games.push(7)), 'damaged'],
  ['of other things', () => zipSync({ 'notes.txt': strToU8('Hello') }), 'not-ours'],
])('an archive %s is refused, and changes nothing', async (_name, spoil, code) => {
  await store(recordAt(10));
  const bytes = spoil(await backUp());
  newBrowser();
  expect(await restore(bytes)).toMatchObject({ ok: false, error: { code } });
  expect((await listGames(GAMES)).games).toEqual([]);
});

test('a backup past the limit is refused unread', async () => {
  const file = { size: BACKUP_BYTES + 1, arrayBuffer: vi.fn() };
  expect(await restoreBackup(GAMES, file)).toMatchObject({ error: { code: 'over-limit' } });
  expect(file.arrayBuffer).not.toHaveBeenCalled();
});

// Players keep these files. If it fails, write a migration: never remake the fixture.
test('a version 1 backup restores whole', async () => {
  const bytes = readFileSync(new URL('../fixtures/everything-v1.backup', import.meta.url));
  expect(valueOf(await restore(bytes))).toMatchObject({
    failures: [],
    games: { restored: 2 },
    drafts: { restored: 2 },
  });
  expect(await (await loadDraft(GAMES, 'map')).draft.scan.image.text()).toBe('pixels');
  expect(readPreference(LESSONS).state).toEqual({ one: { given: [] } });
});

test('all that version 1 stored, a draft with errors too, comes through a backup', async () => {
  const [games, workshop] = JSON.parse(fixtureText('browser.json')).databases.map(({ stores }) => stores);
  await storeReleasedGames(games);
  await draftDatabase.transact('readwrite', (transaction) =>
    Promise.all(workshop.designs.map(([key, row]) => transaction.objectStore('designs').put(row, key))),
  );
  const contents = async () => [
    await Promise.all((await listGames(GAMES)).games.map(async ({ id }) => (await opened(id)).record)),
    (await listDrafts(GAMES)).drafts,
  ];
  const [had, bytes] = [await contents(), await backUp()];
  expect(had.map(({ length }) => length)).toEqual([games.headers.length, workshop.designs.length]);
  newBrowser();
  expect(valueOf(await restore(bytes)).failures).toEqual([]);
  expect(await contents()).toEqual(had);
});
