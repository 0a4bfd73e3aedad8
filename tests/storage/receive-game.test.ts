import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { SALVAGE_WARS } from '../../src/games/salvage-wars/game.ts';
import { viewAt } from '../../src/match/history.ts';
import { readAnyFile } from '../../src/match/read-file.ts';
import { recordText } from '../../src/match/record-text.ts';
import { branch, HOTSEAT } from '../../src/match/record.ts';
import { deleteGame } from '../../src/storage/deleted-games.ts';
import { listGames, renameGame } from '../../src/storage/game-list.ts';
import { createGame } from '../../src/storage/games.ts';
import { receiveGame } from '../../src/storage/receive-game.ts';
import { turnFileName } from '../../src/ui/play/export-game.ts';
import { fixtureText } from '../released/support.ts';
import { opened, recordAt, saveAt, storeReleasedGames, valueOf, withEmptyStorage } from './support.ts';

withEmptyStorage();

const { rules } = SALVAGE_WARS;
const store = (record) => createGame(SALVAGE_WARS, record);
const names = async () => (await listGames(GAMES)).games.map(({ name }) => name).sort();
const statusAt = (length) => rules.status(viewAt(rules, recordAt(length), length, 'public'));

async function receive(record) {
  const text = typeof record === 'string' ? record : recordText(rules, record);
  return valueOf(await receiveGame(GAMES, SALVAGE_WARS, valueOf(await readAnyFile(GAMES, text)).value));
}

test('a later copy continues the game under its own name, and what was missed is kept until the next order', async () => {
  const { id } = await store(recordAt(30));
  await renameGame(GAMES, id, 'By post');
  expect(await receive(recordAt(60))).toEqual({ kinship: 'later', id, name: 'By post' });
  await receive(recordAt(90));
  const game = await opened(id);
  expect(game).toMatchObject({ missedFrom: 30, record: { ...recordAt(90), name: 'By post' } });
  expect(await names()).toEqual(['By post']);
  await saveAt(game, 91);
  expect((await opened(id)).missedFrom).toBeNull();
});

test.each([
  ['same', 60],
  ['earlier', 30],
])('a copy that is %s changes nothing', async (kinship, length) => {
  const { id } = await store(recordAt(60));
  const list = await listGames(GAMES);
  expect(await receive({ ...recordAt(length), name: 'Renamed' })).toMatchObject({ kinship, id });
  expect(await listGames(GAMES)).toEqual(list);
});

test('a copy that has diverged is kept apart, and each then follows its own files', async () => {
  const { id } = await store(recordAt(60));
  const other = branch(rules, recordAt(60), 40, 1);
  const apart = await receive(other);
  expect(apart.kinship).toBe('diverged');
  expect(await names()).toEqual(['Ann v Bo', 'Ann v Bo (other copy)']);
  expect((await opened(id)).record).toEqual(recordAt(60));
  expect(await receive(branch(rules, other, 41, 2))).toMatchObject({ kinship: 'later', id: apart.id });
  expect(await receive(recordAt(70))).toMatchObject({ kinship: 'later', id });
});

test('a duplicate that was kept at an earlier point is left there', async () => {
  const { id } = await store(recordAt(60));
  const kept = await store(recordAt(30));
  expect(await receive(recordAt(90))).toMatchObject({ kinship: 'later', id });
  expect(await receive(recordAt(90))).toMatchObject({ kinship: 'same', id });
  expect((await opened(kept.id)).record).toEqual(recordAt(30));
});

test.each([
  ['another seed', { ...recordAt(30), seed: 8 }],
  ['another scenario', { ...recordAt(30), scenario: { ...recordAt(0).scenario, lastTurn: 77 } }],
  ['no order and another name', { ...recordAt(0), name: 'Cy v Di' }],
])('a game with %s is not the same game', async (_name, record) => {
  const { id } = await store(record);
  expect((await receive(recordAt(60))).kinship).toBe('unrelated');
  expect((await opened(id)).record).toEqual(record);
});

test('a deleted game comes back as a new one', async () => {
  await deleteGame((await store(recordAt(30))).id);
  expect((await receive(recordAt(30))).kinship).toBe('unrelated');
  expect(await names()).toEqual(['Ann v Bo']);
});

test('a game that version 1 stored is known again in a version 1 file', async () => {
  const stores = JSON.parse(fixtureText('browser.json')).databases[0].stores;
  await storeReleasedGames(stores);
  for (const [id, header] of stores.headers) {
    const start = JSON.parse(stores.starts.find(([key]) => key === id)[1]);
    const entries = stores.entries.filter(([[key]]) => key === id).map(([, entry]) => JSON.parse(entry));
    const file = JSON.stringify({ ...start, ...JSON.parse(header).details, entries });
    expect(await receive(file)).toMatchObject({ kinship: 'same', id });
  }
  expect(await names()).toHaveLength(stores.headers.length);
});

test('a first file has its last turn to watch only if that turn has just been handed over', async () => {
  const starts = Array.from({ length: 199 }, (_, n) => n + 1).filter(
    (length) => statusAt(length - 1).turn > 0 && statusAt(length).side !== statusAt(length - 1).side,
  );
  async function missedFrom(record) {
    const { id } = await receive(record);
    const game = await opened(id);
    await deleteGame(id);
    return game.missedFrom;
  }
  expect(await missedFrom({ ...recordAt(starts[1]), ...HOTSEAT })).toBe(starts[0]);
  expect(await missedFrom({ ...recordAt(starts[1] + 1), ...HOTSEAT })).toBeNull();
  // Cobalt is the computer here.
  expect(await missedFrom(recordAt(starts[1]))).toBeNull();
});

test('a turn’s file is named for the game, the turn and who is to play, however long the name', () => {
  const name = (status, record = recordAt(5)) => turnFileName(record, status);
  expect(name({ turn: 3, toAct: 'cobalt' })).toBe('ann-v-bo.turn-3-cobalt.game.json');
  expect(name({ turn: 0, toAct: 'rust' })).toBe('ann-v-bo.set-up-5-rust.game.json');
  expect(name({ turn: 9, toAct: null }, { ...recordAt(5), name: 'x'.repeat(120) })).toMatch(
    /^x+\.turn-9-end\./,
  );
});
