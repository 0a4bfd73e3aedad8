import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  newGame,
  parseMap,
  parseRuleset,
  parseScenario,
  readFile,
  STANDARD_SCENARIOS,
  writeScenario,
} from '../../../../src/index.ts';
import { BRIDGE_FIGHT, errorOf, scenarioText, valueOf } from './support.ts';

const { basic } = STANDARD_SCENARIOS;
// What a version 1 file inherits from it.
const basicAtVersion1 = { ...basic, scrapyards: { hexes: [], rp: 1 } };
const read = (fields: object) => valueOf(parseScenario(scenarioText(fields)));
const HOMES = [
  { side: 'rust', hex: '2029' },
  { side: 'cobalt', hex: '1911' },
];

test.each(Object.values(STANDARD_SCENARIOS))(
  '$name is read back as it was written, sharing the built-in parts',
  (scenario) => {
    const back = valueOf(parseScenario(writeScenario(scenario)));
    expect(back).toEqual(scenario);
    expect(back.map).toBe(scenario.map);
    expect(back.ruleset).toBe(scenario.ruleset);
  },
);

test('the built-in map’s own file passes the reader', () => {
  expect(valueOf(parseMap(readFileSync('src/hex/helltank.map.json')))).toBe(basic.map);
});

test('the bridge fight loads as it is, frozen', () => {
  const scenario = valueOf(parseScenario(BRIDGE_FIGHT));
  expect(scenario).toEqual({
    ...basicAtVersion1,
    id: 'fight-at-the-south-bridge',
    name: 'Fight at the south bridge',
    position: JSON.parse(BRIDGE_FIGHT).position,
  });
  expect(Object.isFrozen(scenario.position.units[0])).toBe(true);
  expect(newGame(scenario, 1).units.map(({ id }) => id)).toEqual(['r1', 'r2', 'r3', 'c1', 'c2']);
});

test('objects merge with what is inherited, and lists and null replace it', () => {
  const { sides, ruleset, lastTurn, chits } = read({
    sides: { Cobalt: { rp: 70, types: ['sb'] } },
    ruleset: { units: { bb: { move: 4 }, DB: { limit: null } } },
    chits: { a: 0 },
    lastTurn: null,
  });
  expect(sides).toEqual({ rust: basic.sides.rust, cobalt: { ...basic.sides.cobalt, rp: 70, types: ['SB'] } });
  const { units } = basic.ruleset;
  expect(ruleset.units).toEqual({ ...units, BB: { ...units.BB, move: 4 }, DB: { ...units.DB, limit: null } });
  expect([ruleset.name, lastTurn, chits]).toEqual(['Custom rules', null, { ...basic.chits, A: 0 }]);
});

test('a misspelt key is refused however deep it overrides', () => {
  const error = errorOf(parseScenario(scenarioText({ ruleset: { units: { BB: { strenght: 9 } } } })));
  expect(error).toMatchObject({ code: 'unknown-key', path: ['ruleset', 'units', 'BB', 'strenght'] });
});

test('a map or ruleset may be an id, changes, or whole', () => {
  expect(read({ map: 'Helltank', ruleset: 'standard' })).toEqual(basicAtVersion1);
  expect(read({ map: { terrain: { woods: [] } } }).map.terrain).toEqual({ ...basic.map.terrain, woods: [] });
  const own = read({ map: { rows: basic.map.rows, terrain: { town: [1515] }, places: { Manor: [1515] } } });
  expect(own.map).toMatchObject({ roads: [], terrain: { town: ['1515'], woods: [] } });
  expect(own.firstSites).toEqual(['1515']);
});

test('a ruleset file is whole unless it extends the standard one', () => {
  const file = { format: 'salvage-wars/ruleset', version: 1, name: 'Roomy', stacking: 3 };
  expect(errorOf(parseRuleset(JSON.stringify(file))).path).toEqual(['units']);
  expect(valueOf(parseRuleset(JSON.stringify({ ...file, extends: 'standard' })))).toEqual({
    ...basic.ruleset,
    id: 'roomy',
    name: 'Roomy',
    stacking: 3,
  });
});

test.each([
  [{ grade: 'neutral' }, null],
  [{ grade: 'neutral', side: null }, null],
  [{ grade: 'neutral', side: 'neutral' }, null],
  [{ side: 'Neutral' }, null],
  [{ grade: 'neutral', side: 'cobalt' }, 'cobalt'],
])('the Neutral complex may be written %j, in a scenario that has none', (written, side) => {
  const { complexes } = newGame(read({ position: { complexes: [...HOMES, { ...written, hex: 1717 }] } }), 1);
  expect(complexes[2]).toMatchObject({ id: 'neutral', grade: 'neutral', side, hex: '1717' });
});

test('a position needs only its BCPCs, whose grade is the scenario’s', () => {
  const state = newGame(
    read({ extends: 'advanced', first: 'cobalt', position: { complexes: HOMES, wrecks: null } }),
    1,
  );
  expect(state).toMatchObject({ turn: 1, first: 'cobalt', side: 'cobalt', units: [], debris: [] });
  expect(state.complexes.map(({ grade }) => grade)).toEqual(['superior', 'superior']);
});

test('a position may go beyond the control rating, and hold types that are not for sale', () => {
  const units = Array.from({ length: 20 }, () => ({ side: 'rust', type: 'DB', hex: 2029 }));
  expect(newGame(read({ extends: 'learning', position: { complexes: HOMES, units } }), 1).phase).toBe(
    'control',
  );
});

test('a draft comes through with its errors, unless its map cannot be drawn', () => {
  const wrong = scenarioText({ productionTurn: -1 });
  expect(errorOf(readFile(wrong)).code).toBe('unplayable');
  expect(valueOf(readFile(wrong, { draft: true })).value).toMatchObject({ productionTurn: -1 });
  expect(errorOf(readFile(scenarioText({ map: { rows: [] } }), { draft: true })).path).toEqual([
    'map',
    'rows',
  ]);
});
