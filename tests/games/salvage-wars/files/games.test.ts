import { expect, test } from 'vitest';
import { byteLength } from '../../../../src/files/limits.ts';
import { fileNameFor } from '../../../../src/files/write.ts';
import { SALVAGE_RULES } from '../../../../src/games/salvage-wars/rules/contract.ts';
import { firstDifference, LIMITS, parseGame, STANDARD_SCENARIOS, writeGame } from '../../../../src/index.ts';
import { checkSize, gameSize, resized } from '../../../../src/match/game-size.ts';
import { recordedGame } from '../../../support/recorded-game.ts';
import { skirmish } from '../../../support/skirmish.ts';
import { changed, edited, errorOf, fixture, valueOf } from './support.ts';

const WHOLE = fixture('whole.game');
const record = recordedGame(STANDARD_SCENARIOS.intermediate, 7, 300);
const eventOf = (game, type: string) =>
  game.entries.flatMap(({ events }) => events).find((event) => event.type === type);
const entryOf = (game, type: string) =>
  game.entries.find(({ events }) => events.some((event) => event.type === type));
const drop = (game, type: string) => {
  const entry = entryOf(game, type);
  entry.events = entry.events.filter((event) => event.type !== type);
};

test('a game is read back as it was written, one entry to a line, with its names as text', () => {
  const named = { ...record, name: '<b>"\\ \n\u2028 // \ud83e 🤖</b>' };
  const text = writeGame(named);
  expect(valueOf(parseGame(Buffer.from(text)))).toEqual(named);
  expect(text.split('\n').filter((line) => line.startsWith('    {"order"'))).toHaveLength(300);
});

test('whatever else a bot hangs on an order stays out of the file', () => {
  const noisy = changed(record, (game) => (game.entries[0].order.why = 'a hunch'));
  expect(valueOf(parseGame(writeGame(noisy)))).toEqual(record);
});

test.each<[string, (game) => unknown, RegExp]>([
  ['an unknown event', (game) => (eventOf(game, 'Moved').type = 'Flew'), /events\[\d+\].type: .*not "Flew"/],
  ['an unknown order', (game) => (game.entries[3].order.type = 'pass'), /entries\[3\].order.type/],
  ['a roll of 7', (game) => (eventOf(game, 'Attacked').roll = 7), /roll from 1 to 6/],
  ['a move off the map', (game) => eventOf(game, 'Moved').path.push('9999'), /hex 9999 is not on the map/],
  ['a stranger', (game) => (eventOf(game, 'Moved').unit.id = 'r99'), /there is no .* r99/],
  ['a missing column', (game) => (eventOf(game, 'Attacked').column = 9), /no such column/],
  ['an id given twice', (game) => (eventOf(game, 'Built').unit.id = 'r1'), /the next id is/],
  ['an overdraft', (game) => (eventOf(game, 'JobPaid').rp = 500), /spent what it never had/],
  ['a lost BCPC', (game) => drop(game, 'BcpcPlaced'), /cannot go on from the BCPC phase/],
  ['a lost draw', (game) => drop(game, 'ChitDrawn'), /cannot go on from the Chits phase/],
  ['a lost opening', (game) => (game.opening = []), /at opening/],
  ['play after the end', (game) => game.entries.push(entryOf(game, 'Moved')), /the game is over/],
  [
    'a note off the map',
    (game) => (game.entries.find(({ notes }) => notes).notes.rust.orders.r1.hex = 1),
    /notes.rust.orders.r1.hex/,
  ],
  ['a broken ruleset', (game) => game.scenario.ruleset.yield.A.pop(), /scenario.ruleset.yield.A/],
])('a game with %s is refused', (_what, change, message) => {
  expect(errorOf(parseGame(edited(WHOLE, change))).message).toMatch(message);
});

test('a game opens though its scenario would now be refused, if the engine can run it', () => {
  const crowded = skirmish({
    units: ['r1', 'r2', 'r3'].map((id) => ({ id, side: 'rust', type: 'JB', hex: '1521' })),
  });
  expect(valueOf(parseGame(writeGame(crowded)))).toEqual(crowded);
});

test('orders are not judged on opening, and playing them again finds the first that differs', () => {
  expect(firstDifference(record)).toBeNull();
  const at = record.entries.findIndex(({ order }) => order.type === 'move');
  const differenceAfter = (change) => firstDifference(valueOf(parseGame(writeGame(changed(record, change)))));
  expect(differenceAfter((game) => game.entries[at].events[0].mpSpent++)).toEqual({
    entry: at,
    reason: expect.stringContaining('events differ'),
  });
  expect(differenceAfter((game) => (game.entries[at].order.unit = 'r99'))).toEqual({
    entry: at,
    reason: expect.stringContaining('no BOPPER r99'),
  });
  expect(differenceAfter((game) => (game.entries[at].order = null)).entry).toBe(at);
  expect(differenceAfter((game) => game.seed++).entry).toBeNull();
});

test('more orders than the limit are refused before any is looked at', () => {
  const text = writeGame({ ...record, entries: [] }).replace(
    '"entries": [',
    `$&${'0,'.repeat(LIMITS.orders + 1)}`,
  );
  expect(errorOf(parseGame(text))).toMatchObject({
    code: 'over-limit',
    message: expect.stringContaining('100,001 orders'),
  });
});

const roomFor = (size, entries) => checkSize(resized(SALVAGE_RULES, size, [], entries));

test('the running size never falls short of the file’s, whatever it is renamed to', () => {
  const game = valueOf(parseGame(WHOLE));
  const empty = gameSize(SALVAGE_RULES, { ...game, entries: [] });
  const size = game.entries.reduce((sum, entry) => valueOf(roomFor(sum, [entry])), empty);
  const spare = size.bytes - byteLength(writeGame({ ...game, name: '\u0001'.repeat(LIMITS.name) }));
  expect(spare).toBeGreaterThanOrEqual(0);
  expect(spare).toBeLessThan(2000);
  expect(size).toEqual({ ...gameSize(SALVAGE_RULES, game), orders: 935 });
  expect(resized(SALVAGE_RULES, size, game.entries, [])).toEqual(empty);
});

test('a full game has no room for an order, and notes count against its bytes alone', () => {
  const [order] = record.entries;
  const note = { order: null, events: [] };
  expect(roomFor({ bytes: 0, orders: LIMITS.orders - 1 }, [order]).ok).toBe(true);
  expect(errorOf(roomFor({ bytes: 0, orders: LIMITS.orders }, [order])).message).toContain('100,000 orders');
  expect(roomFor({ bytes: 0, orders: LIMITS.orders }, [note]).ok).toBe(true);
  expect(errorOf(roomFor({ bytes: LIMITS.bytes - 5, orders: 0 }, [note])).message).toContain('32 MB');
});

test('a name that is too long to be read is cut on writing, between characters', () => {
  expect(valueOf(parseGame(writeGame({ ...record, name: `a${'🤖'.repeat(100)}` }))).name).toBe(
    `a${'🤖'.repeat(59)}`,
  );
});

test.each([
  ['Ann v. Bo', 'ann-v-bo.game.json'],
  ['../../etc/x:*?', 'etc-x.game.json'],
  ['Война 戦争', 'война-戦争.game.json'],
  ['CON', 'con-game.game.json'],
  ['🤖', 'untitled.game.json'],
  ['x'.repeat(300), `${'x'.repeat(40)}.game.json`],
])('a game called %s is saved as %s', (name, file) => {
  expect(fileNameFor(name, 'game')).toBe(file);
});
