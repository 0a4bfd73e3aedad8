import { expect, test } from 'vitest';
import { rangeOf } from '../../../../src/games/salvage-wars/content/fields.ts';
import { hexOf } from '../../../../src/hex/coords.ts';
import { gridOf } from '../../../../src/hex/grid.ts';
import {
  mapProblems,
  parseScenario,
  problemsOf,
  rulesetProblems,
  STANDARD_SCENARIOS,
} from '../../../../src/index.ts';
import { BRIDGE_FIGHT, changed, fixture, valueOf } from './support.ts';

const { basic } = STANDARD_SCENARIOS;
const fight = valueOf(parseScenario(BRIDGE_FIGHT));
const { cells, northRow } = gridOf(basic.map);
const BARE = {
  terrain: { woods: [], town: [], canal: [] },
  elevation: {},
  cliffs: [],
  roads: [],
  places: {},
};

/** Seven hexes, of which only the middle one can take a BCPC. */
const FLOWER = [
  ['1110', '1211'],
  ['1010', '1212'],
  ['1011', '1112'],
];

function woodedNorth({ map }) {
  Object.assign(map, BARE, {
    terrain: {
      ...map.terrain,
      canal: [],
      woods: cells.filter((cell) => cell.row < northRow + 5 && cell.terrain !== 'town').map(({ hex }) => hex),
    },
  });
}

function wall({ map }) {
  const row = cells.filter((cell) => cell.row === 0);
  map.cliffs = row.flatMap(({ hex, links }) =>
    links.filter(({ to }) => to.row === 1).map(({ to }) => [hex, to.hex]),
  );
}

type Case = [what: RegExp, severity: string, path: string, change: (draft) => unknown, hex?: string];

function expectProblem(scenario, [what, severity, path, change, hex]: Case) {
  const problem = problemsOf(changed(scenario, change)).find(({ message }) => what.test(message));
  expect([problem?.severity, problem?.path.join('.')]).toEqual([severity, path]);
  if (hex) expect(problem.hexes).toContain(hex);
}

test('the built-in scenarios and their parts have no problem at all', () => {
  expect([...Object.values(STANDARD_SCENARIOS), fight].flatMap(problemsOf)).toEqual([]);
  expect([...mapProblems(basic.map), ...rulesetProblems(basic.ruleset)]).toEqual([]);
});

test.each<Case>([
  [/north side has no legal BCPC hex/, 'error', 'map', woodedNorth, '1202'],
  [
    /other side could take it first/,
    'error',
    'map',
    ({ map }) => Object.assign(map, BARE, { rows: FLOWER }),
    '1111',
  ],
  [/north side is walled off/, 'warning', 'map', wall],
  [/44 ruins hexes for 65 chits/, 'warning', 'chits', ({ chits }) => (chits.A = 50)],
  [/first site must be ruins/, 'error', 'firstSites', ({ firstSites }) => firstSites.push('1717'), '1717'],
  [
    /objectives cannot be in 0101/,
    'error',
    'sides.rust.objectives',
    ({ sides }) => (sides.rust.objectives['0101'] = 1),
  ],
  [/cannot buy a single/, 'warning', 'sides.cobalt.allowance', ({ sides }) => (sides.cobalt.allowance = 0)],
  [/from 1 to 9,999, not NaN/, 'error', 'lastTurn', (draft) => (draft.lastTurn = NaN)],
  [/from 1 to 99, not 0/, 'error', 'ruleset.units.BB.cost', ({ ruleset }) => (ruleset.units.BB.cost = 0)],
  [/rising odds/, 'error', 'ruleset.combat.columns.1', ({ ruleset }) => ruleset.combat.columns.reverse()],
  [/one entry for each roll/, 'error', 'ruleset.yield.B', ({ ruleset }) => ruleset.yield.B.pop()],
  [
    /start at 0 damage/,
    'error',
    'ruleset.complexes.inferior.ratings',
    ({ ruleset }) => ruleset.complexes.inferior.ratings.shift(),
  ],
  [
    /rising damage/,
    'error',
    'ruleset.complexes.inferior.ratings.2.damage',
    ({ ruleset }) => (ruleset.complexes.inferior.ratings[2].damage = 1),
  ],
  [
    /TBs cannot attack by one/,
    'error',
    'ruleset.units.TB.attacks',
    ({ ruleset }) => (ruleset.units.TB.attacks = 'program'),
  ],
  [/road jumps/, 'error', 'map.roads.0.1', ({ map }) => map.roads[0].splice(1, 1), '2725'],
  [/does not touch/, 'error', 'map.cliffs.0', ({ map }) => (map.cliffs[0][1] = '1515'), '1515'],
  [/More than one terrain/, 'error', 'map.terrain', ({ map }) => map.terrain.woods.push('1515'), '1515'],
  [/Rows overlap/, 'error', 'map.rows', ({ map }) => map.rows.push(map.rows.at(-1))],
  [/No row runs east/, 'error', 'map.rows.0', ({ map }) => map.rows[0].reverse()],
  [/61 hexes in this row/, 'error', 'map.rows.0', ({ map }) => (map.rows[0][1] = hexOf(72, 62))],
])('a set-up can have the problem %s', (...problem) => expectProblem(basic, problem));

const put =
  (unit: object) =>
  ({ position }) =>
    position.units.push({ side: 'rust', type: 'SB', hex: '1717', ...unit });

test.each<Case>([
  [
    /1521 is full/,
    'error',
    'position.units.6.hex',
    (draft) => [1, 2].forEach(() => put({ hex: '1521' })(draft)),
    '1521',
  ],
  [/enemy RB c1 blocks/, 'error', 'position.units.5.hex', put({ hex: '1620' }), '1620'],
  [/not stop there/, 'error', 'position.units.5.hex', put({ type: 'DB', hex: '1911' })],
  [/Only an SB/, 'error', 'position.units.5', put({ type: 'JB', chit: 'A' })],
  [/chit or RPs/, 'error', 'position.units.5', put({ chit: 'A', rp: 1 })],
  [/at most 6 RPs/, 'error', 'position.units.5.rp', put({ rp: 7 })],
  [/Two BOPPERs have the id/, 'error', 'position.units.5.id', put({ id: 'c1' })],
  ...['neutral', 'wreck#1', 'site-1', 'constructor', ''].map((id): Case => [
    /keeps for itself/,
    'error',
    'position.units.5.id',
    put({ id }),
  ]),
  [
    /501 BOPPERs/,
    'error',
    'position.units',
    ({ position }) => (position.units = Array(501).fill(position.units[0])),
  ],
  [/Cobalt needs exactly one/, 'error', 'position.complexes', ({ position }) => position.complexes.pop()],
  [
    /no longer open/,
    'error',
    'position.complexes.0.jobs.0.bpPaid',
    ({ position }) => (position.complexes[0].jobs = [{ kind: 'build', type: 'TB', bpPaid: 1 }]),
  ],
  [
    /and there is none/,
    'error',
    'position.missiles.0.from',
    ({ position }) =>
      (position.missiles = [{ side: 'rust', kind: 'air', from: 'neutral', target: 'c1', hex: '1717' }]),
  ],
  [/sides are walled off/, 'warning', 'position.complexes', wall, '1911'],
])('a position can have the problem %s', (...problem) => expectProblem(fight, problem));

test('every number of a scenario has a range', () => {
  const unranged = (value, path) => {
    if (typeof value === 'number') return rangeOf(path) || path.at(-1) === 'version' ? [] : [path.join('.')];
    return typeof value === 'object' && value
      ? Object.keys(value).flatMap((key) => unranged(value[key], [...path, key]))
      : [];
  };
  expect(unranged(JSON.parse(fixture('mid-game.scenario')), [])).toEqual([]);
  expect(rangeOf(['ruleset', 'combat', 'waterFactor'])).toEqual({ min: 0.1, max: 10, whole: false });
});
