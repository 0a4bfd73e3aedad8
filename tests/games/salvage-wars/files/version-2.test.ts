import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { migrate } from '../../../../src/core/migrate.ts';
import { MIGRATIONS } from '../../../../src/games/salvage-wars/files/migrations.ts';
import {
  firstDifference,
  historyOf,
  parseGame,
  parseScenario,
  playGame,
  problemsOf,
  recordGame,
  STANDARD_SCENARIOS,
  writeGame,
  type Scenario,
} from '../../../../src/index.ts';
import { errorOf, fixture, valueOf } from './support.ts';

const { basic } = STANDARD_SCENARIOS;
const NONE = { hexes: [], rp: 1 };
const PLAYERS = { rust: 'normal', cobalt: 'normal' } as const;

const extending = (fields: object) =>
  parseScenario(JSON.stringify({ format: 'salvage-wars/scenario', extends: 'basic', ...fields }));

const payments = ({ entries }) =>
  entries.flatMap(({ events }) => events).filter(({ type }) => type === 'ScrapyardsPaid').length;

test('a version 1 scenario inherits no scrapyards, and a version 2 one does', () => {
  expect(valueOf(extending({ version: 1 }))).toMatchObject({ version: 2, scrapyards: NONE });
  expect(valueOf(extending({ Version: '1', RULESET: { Version: 1, cargo: 3 } }))).toMatchObject({
    scrapyards: NONE,
    ruleset: { version: 2, cargo: 3 },
  });
  expect(valueOf(extending({ version: 2 })).scrapyards).toEqual(basic.scrapyards);
});

test('a file may change the hexes, the pay or both', () => {
  const read = (scrapyards: object) => valueOf(extending({ version: 2, scrapyards })).scrapyards;
  expect(read({ rp: 3 })).toEqual({ hexes: basic.scrapyards.hexes, rp: 3 });
  expect(read({ hexes: [412] })).toEqual({ hexes: ['0412'], rp: 1 });
  expect(errorOf(extending({ version: 2, scrapyards: { rp: 0 } })).path).toEqual(['scrapyards', 'rp']);
});

test('inherited scrapyards follow their place to another map', () => {
  const map = { rows: basic.map.rows.slice(0, 9), terrain: { town: [1709] }, places: { City: [1709] } };
  const read = parseScenario(
    JSON.stringify({ format: 'salvage-wars/scenario', version: 2, extends: 'basic', map }),
  );
  expect(valueOf(read).scrapyards.hexes).toEqual(['1709']);
});

test('a part from a later version is still refused inside a version 1 file', () => {
  expect(errorOf(extending({ version: 1, ruleset: { version: 3 } })).code).toBe('newer-version');
});

test('a version 1 game has no scrapyards, whether it comes from a file or from storage', () => {
  const text = fixture('unfinished.game');
  const migrated = {
    version: 2,
    scenario: { version: 2, scrapyards: NONE, ruleset: { version: 2 }, map: { version: 1 } },
  };
  expect(valueOf(parseGame(text))).toMatchObject(migrated);
  expect(migrate(MIGRATIONS, 'game', 1, JSON.parse(text))).toMatchObject(migrated);
});

test('a scenario that a version 1 program built plays, and its game is saved and read back', () => {
  const { scrapyards: _none, ...old } = basic;
  const scenario: Scenario = { ...old, version: 1, lastTurn: 5, ruleset: { ...basic.ruleset, version: 1 } };
  expect(problemsOf(scenario)).toEqual([]);
  const { record } = recordGame(scenario, PLAYERS, 1);
  expect(payments(record)).toBe(0);
  expect(valueOf(parseGame(writeGame(record))).entries).toEqual(record.entries);
});

test('a scrapyard off the map is a warning, and the game goes on without it', () => {
  const scenario = { ...basic, lastTurn: 5, scrapyards: { hexes: ['9999', '1819'], rp: 1 } };
  expect(problemsOf(scenario)).toMatchObject([{ severity: 'warning', hexes: ['9999'] }]);
  expect(playGame(scenario, PLAYERS, 1).ending).toBe('time');
});

test('a game with scrapyards is read back with what they paid', () => {
  const { record } = recordGame({ ...basic, lastTurn: 6 }, PLAYERS, 1);
  const end = (game) => historyOf(game).at(game.entries.length).state;
  expect(payments(record)).toBeGreaterThan(0);
  expect(end(valueOf(parseGame(writeGame(record))))).toEqual(end(record));
});

// This file stands for those that players hold. Never edit or regenerate it.
test('a saved version 2 game opens, and its orders give the same events today', () => {
  const record = valueOf(parseGame(readFileSync('tests/fixtures/v2/scrapyards.game.json')));
  expect(payments(record)).toBeGreaterThan(0);
  expect(firstDifference(record)).toBeNull();
});
