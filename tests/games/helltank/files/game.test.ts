import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FIELDS, HELLTANK_FIELDS } from '../../../../src/games/helltank/content/fields.ts';
import * as helltank from '../../../../src/helltank.ts';
import * as wars from '../../../../src/index.ts';

const { STANDARD_SCENARIOS, parseGame, writeGame } = helltank;
const RANDOM = { rust: 'random', cobalt: 'random' };
const recorded = (id) =>
  helltank.recordGame({ ...STANDARD_SCENARIOS[id], period: 'G', lastTurn: 6 }, RANDOM, 3).record;

test.each(Object.keys(STANDARD_SCENARIOS))(
  'a game of %s is read as it was written, and plays again',
  (id) => {
    const record = recorded(id);
    expect(parseGame(writeGame(record))).toEqual({ ok: true, value: record });
    expect(helltank.firstDifference(record)).toBeNull();
  },
);

test.each([
  ['Moved', (event) => (event.path = ['9999']), /hex 9999 is not on the map/],
  ['ExecutionBegan', (event) => (event.id = 'nobody'), /no unit nobody/],
  ['Entered', (event) => (event.unit.type = null), /unit\.type/],
])('a damaged %s event is named', (type, damage, message) => {
  const record = JSON.parse(writeGame(recorded('recon-mission')));
  damage(record.entries.flatMap(({ events }) => events).find((event) => event.type === type));
  expect(parseGame(JSON.stringify(record)).error.message).toMatch(message);
});

const leaves = (value, path = []) =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, part]) =>
        leaves(part, [...path, Array.isArray(value) ? Number(key) : key]),
      )
    : [{ path, value }];

const numbersOf = (scenario) =>
  leaves({ ...scenario, map: null }).filter(
    ({ path, value }) => typeof value === 'number' && path.at(-1) !== 'version',
  );

test('every number has a range, a name, an origin and a rule', () => {
  const { rangeOf, valueName, originOf } = HELLTANK_FIELDS;
  const paths = Object.values(STANDARD_SCENARIOS)
    .flatMap(numbersOf)
    .map(({ path }) => path);
  expect(
    paths.filter((path) => !rangeOf(path) || valueName(path) === 'This value' || !originOf(path)?.rule),
  ).toEqual([]);
  expect(FIELDS.filter(({ range, label }) => range && !label)).toEqual([]);
});

test.each([
  ['units.tank.sma', 'H'],
  ['units.tank.ema', 'X'],
  ['units.raider.costs.C', 'H'],
  ['units.raider.costs.D', 'X'],
  ['units.helltank.ema', 'H'],
  ['weapons.laser.from', 'J'],
  ['weapons.laser.range', 'H'],
  ['weapons.gun.range', 'X'],
  ['combat.infantry.hover', 'H'],
  ['combat.infantry.hawk', 'X'],
  ['terrain.T.highwayHexes', 'H'],
  ['terrain.H.highwayHexes', 'X'],
  ['depot.damage.3', 'H'],
  ['depot.damage.4', 'X'],
])('the origin of %s is %s', (path, origin) => {
  expect(HELLTANK_FIELDS.originOf(['ruleset', ...path.split('.')]).origin).toBe(origin);
});

test('with numbers at the ends of their ranges, a scenario that has no error is played to its end and saved', () => {
  const scenarios = Object.values(STANDARD_SCENARIOS).map((scenario) => ({ ...scenario, period: 'G' }));
  let played = 0;
  fc.assert(
    fc.property(
      fc.constantFrom(...scenarios),
      fc.array(fc.tuple(fc.nat(), fc.constantFrom('min', 'max')), { minLength: 25, maxLength: 25 }),
      (base, edits) => {
        const scenario = { ...JSON.parse(JSON.stringify(base)), map: base.map };
        const numbers = numbersOf(scenario);
        for (const [pick, end] of edits) {
          const { path } = numbers[pick % numbers.length];
          path.slice(0, -1).reduce((part, key) => part[key], scenario)[path.at(-1)] =
            HELLTANK_FIELDS.rangeOf(path)[end];
        }
        scenario.lastTurn = 3;
        if (helltank.problemsOf(scenario).some(({ severity }) => severity === 'error')) return;
        const { result, record } = helltank.recordGame(scenario, RANDOM, played++);
        expect(result.ending).not.toBe('unfinished');
        expect(parseGame(writeGame(record)).error).toBeUndefined();
      },
    ),
    { seed: 1, numRuns: 20 },
  );
  expect(played).toBeGreaterThan(5);
});

test('the entry has the names of the main one', () => {
  expect(Object.keys(wars).filter((name) => !(name in helltank))).toEqual(['attackOdds']);
});

const hidden = {
  format: 'helltank/scenario',
  version: 1,
  period: 'G',
  position: {
    units: [
      { id: 'r', side: 'rust', type: 'tank', hex: '1420' },
      { id: 'c', side: 'cobalt', type: 'adp', hex: '1726', faceDown: true, weapons: ['flak'] },
    ],
  },
};

test('newGame takes a raw file and rolls the dice that it is given first', () => {
  expect(
    [
      [6, 1],
      [1, 6],
    ].map((dice) => helltank.newGame(hidden, 1, { dice }).side),
  ).toEqual(['rust', 'cobalt']);
  expect(() => helltank.newGame(hidden, 1, { dice: [7] })).toThrow('A die shows 1 to 6');
});

test('imagine fills a View’s gaps with guesses, and the state plays on', () => {
  const view = helltank.viewFor(helltank.newGame(hidden, 1, { dice: [6, 1] }), 'rust');
  const guesses = {
    units: { c: { type: 'adp', weapons: ['laser'] } },
    mines: [{ side: 'cobalt', round: 'emf', hex: '1320' }],
  };
  const state = helltank.imagine(view, guesses, 5);
  expect(state.units[1]).toMatchObject({ type: 'adp', weapons: [{ kind: 'laser' }] });
  const { events } = helltank.act(state, { type: 'move', unit: 'r', path: ['1320'] }).value;
  expect(events.map(({ type }) => type)).toContain('MineFired');
});

test('lineOfFire names what blocks a line, and refuses a hex off the map', () => {
  const { map } = STANDARD_SCENARIOS.blockbuster;
  expect(helltank.lineOfFire(map, '1120', '1420')).toMatchObject({ clear: true, through: ['1220', '1320'] });
  expect(helltank.lineOfFire(map, '2430', '2327')).toMatchObject({ clear: false, blockedBy: ['2328'] });
  expect(() => helltank.lineOfFire(map, '1120', '9999')).toThrow('Hex 9999 is not on the map.');
});
