import { describe, expect, test } from 'vitest';
import { beginGame } from '../../../../src/games/salvage-wars/rules/new-game.ts';
import { chitHexes } from '../../../../src/games/salvage-wars/rules/setup/chits.ts';
import { neutralHexes } from '../../../../src/games/salvage-wars/rules/setup/complexes.ts';
import {
  distance,
  legalOrders,
  newGame,
  STANDARD_SCENARIOS,
  viewFor,
  type Order,
  type Scenario,
  type UnitType,
} from '../../../../src/index.ts';
import { lineOf } from './lines.ts';
import { END, Game, RULESET } from './support.ts';

const { basic, learning } = STANDARD_SCENARIOS;
const NO_CHITS = { A: 0, B: 0, C: 0, D: 0 };
const programs = { BB: 'JB', JB: 'RB', RB: 'LB', LB: 'SB' } as const;

const start = (rules: Partial<Scenario> = {}, seed = 1) =>
  new Game(newGame({ ...basic, ruleset: RULESET, ...rules }, seed));
const chit = (hex: string): Order => ({ type: 'placeChit', hex });
const bcpc = (hex: string): Order => ({ type: 'placeBcpc', hex });
const deploy = (unit: string, hex: string): Order => ({ type: 'deploy', unit, hex });
const buy = (units: string, missiles?: { ground: number; air: number }): Order => ({
  type: 'purchase',
  units: units.trim().split(' ') as UnitType[],
  programs,
  missiles,
});

/** Rust is the first player, in the south. */
const buying = (rules: Partial<Scenario> = {}) =>
  start({ chits: NO_CHITS, first: 'rust', north: 'cobalt', ...rules });

function placing(rules: Partial<Scenario> = {}, force = 'BB JB TB DB') {
  const g = buying(rules);
  g.give(buy(force));
  g.give(buy('SB'));
  return g;
}

function deploying(rules: Partial<Scenario> = {}, force?: string) {
  const g = placing(rules, force);
  g.give(bcpc('2029'));
  g.give(bcpc('1911'));
  return g;
}

function placeAll(g: Game) {
  const sides = [];
  while (g.state.phase === 'chits') {
    sides.push(g.state.side);
    g.give(legalOrders(g.view)[0]);
  }
  return sides;
}

describe('3.1 the chits', () => {
  test('the higher die starts, and ties are rolled again', () => {
    const openings = Array.from({ length: 60 }, (_, seed) => beginGame(basic, seed));
    const lengths = openings.map(({ state, events: [first] }) => {
      if (first.type !== 'RolledOff') throw new Error(lineOf(first));
      const last = first.rolls.at(-1)!;
      expect(first.rolls.filter(({ rust, cobalt }) => rust !== cobalt)).toEqual([last]);
      expect(state.side).toBe(last.rust > last.cobalt ? 'rust' : 'cobalt');
      return first.rolls.length;
    });
    expect(Math.max(...lengths)).toBeGreaterThan(1);
  });

  test('the players alternate, and place five of each letter', () => {
    const g = start();
    const sides = placeAll(g);
    expect(sides.filter((side, n) => side === sides[n - 1])).toEqual([]);
    expect(Object.values(g.state.sites).toSorted().join('')).toBe('AAAAABBBBBCCCCCDDDDD');
  });

  test('the chit that was seen is the one placed, in ruins that have none', () => {
    const g = start();
    const { drawn } = g.view;
    g.give(chit('1726'));
    expect(g.state.sites).toEqual({ 1726: drawn });
    expect(['1726', '1018', '9999'].map((hex) => g.ruling(chit(hex)))).toEqual([
      '3.1 has-site',
      '3.1 not-ruins',
      '1.2 off-map',
    ]);
  });
});

describe('3.2 where the chits go', () => {
  test('the four named places come first, in any order, and later chits keep their distance', () => {
    const g = start();
    for (const hex of ['1709', '2328', '1207']) g.give(chit(hex));
    expect(g.ruling(chit('1514'))).toBe('3.2 first-sites');
    for (const hex of ['1726', '1514']) g.give(chit(hex));
    expect([g.ruling(chit('1515')), g.ruling(chit('1616'))]).toEqual(['3.2 too-close', 'allowed']);
  });

  const hamlet = { ...basic.map, terrain: { ...basic.map.terrain, town: ['1018', '1019', '1121'] } };

  test('any ruins will do once none is far enough, and chits that find no ruins stay out', () => {
    const g = start({ map: hamlet, firstSites: [] });
    g.give(chit('1018'));
    expect(chitHexes(g.view)).toEqual(['1121']);
    g.give(chit('1121'));
    g.give(chit('1019'));
    expect(g.state.phase).toBe('edge');
  });

  test('a first site that is not ruins on this map is passed over', () => {
    expect(placeAll(start({ map: hamlet }))).toHaveLength(3);
  });
});

test.each([
  ['north', 'cobalt'],
  ['south', 'rust'],
] as const)('3.3 the winner of a roll-off chooses %s, and is the first player', (edge, north) => {
  const g = start({ chits: { ...NO_CHITS, A: 1 } });
  expect(g.give(chit('1726'), 4, 4, 2, 5)).toContain('cobalt wins the roll-off 4-4 2-5');
  expect(g.give({ type: 'chooseEdge', edge })).toEqual([`${north} has the north edge`, 'purchase phase']);
  expect([g.state.first, g.state.side]).toEqual(['cobalt', 'cobalt']);
});

describe('3.4 the purchase', () => {
  test.each([
    ['the whole allowance', 'BB '.repeat(7) + 'TB', 'allowed'],
    ['1 RP more', 'BB '.repeat(7) + 'RB', '3.4 over-budget'],
    ['ten SBs, at 4 each', 'SB '.repeat(10), '3.4 over-budget'],
    ['the whole control rating', 'TB '.repeat(16), 'allowed'],
    ['one BOPPER more', 'TB '.repeat(17), '3.4 over-control'],
    ['three DBs', 'DB DB DB', 'allowed'],
    ['four DBs', 'DB DB DB DB', '2.1 type-limit'],
  ])('%s', (_name, force, ruling) => expect(buying().ruling(buy(force))).toBe(ruling));

  test('Learning has no DBs', () => {
    expect(buying({ sides: learning.sides }).ruling(buy('DB'))).toBe('3.4 type-barred');
  });

  test('nothing shows until both have bought, and what is unspent becomes the stock', () => {
    const g = buying();
    expect(g.give(buy('BB SB'))).toEqual(['rust buys', 'over to cobalt']);
    expect(g.view).toMatchObject({ forces: { rust: null }, reserve: [], complexes: [] });
    expect(g.give(buy('TB'))).toEqual([
      'cobalt buys',
      'over to rust',
      'forces: r1 BB, r2 SB, c1 TB',
      'bcpc phase',
    ]);
    expect(viewFor(g.state, 'cobalt').programs.rust).toEqual({ BB: null, JB: null, RB: null, LB: null });
    expect(g.give(bcpc('2029'))).toEqual([
      'rust places its inferior BCPC in 2029 with 39 RP',
      'over to cobalt',
    ]);
  });

  test('8.4 built missiles are bought in sixes, out of the allowance', () => {
    const g = buying({ builtMissiles: true });
    expect(buying().ruling(buy('TB', { ground: 6, air: 0 }))).toBe('8.4 missiles-unlimited');
    expect(g.ruling(buy('TB', { ground: 4, air: 1 }))).toBe('8.4 missile-batch');
    expect(g.ruling(buy('BB '.repeat(7), { ground: 7, air: 5 }))).toBe('3.4 over-budget');
    for (const order of [buy('TB', { ground: 7, air: 5 }), buy('TB'), bcpc('2029')]) g.give(order);
    expect(g.complex()).toMatchObject({ rp: 45, missiles: { ground: 7, air: 5 } });
  });
});

test.each([
  ['in the fifth row', '1118', 'allowed'],
  ['beside a road', '2028', 'allowed'],
  ['in the sixth row', '1117', '3.5 far-from-edge'],
  ['at the other edge', '1911', '3.5 far-from-edge'],
  ['on the rim', '1021', '3.5 not-open'],
  ['beside ruins', '1827', '3.5 not-open'],
  ['beside the canal', '1423', '3.5 not-open'],
  ['beside a hill', '0815', '3.5 not-open'],
])('3.5 a BCPC %s', (_name, hex, ruling) => expect(placing().ruling(bcpc(hex))).toBe(ruling));

describe('3.6 the Neutral complex', () => {
  test('is drawn from the hexes equally far from both BCPCs and nearest them', () => {
    const drawn = Array.from({ length: 40 }, (_, seed) => {
      const g = placing({ neutral: true });
      g.state.seed = seed;
      g.give(bcpc('2029'));
      g.give(bcpc('1911'));
      expect(g.complex('neutral')).toMatchObject({ side: null, rp: 0 });
      return g.complex('neutral').hex;
    });
    expect(distance('2029', '1911')).toBe(18);
    expect(new Set(drawn)).toEqual(new Set(['1920', '2020']));
  });

  test('avoids sites, and there is none in Basic', () => {
    const { state } = deploying();
    expect(neutralHexes({ ...state, sites: { 1920: 'A' } })).toEqual(['2020']);
    expect(state.complexes).toHaveLength(2);
  });
});

describe('3.7 deployment', () => {
  test.each([
    [false, '0310', 'allowed'],
    [false, '2127', '3.7 outside-zone'],
    [false, '2029', '3.7 has-complex'],
    [true, '2128', 'allowed'],
    [true, '2027', 'allowed'],
    [true, '1926', '3.7 outside-zone'],
  ])('with Neutral %s, in %s', (neutral, hex, ruling) =>
    expect(deploying({ neutral }).ruling(deploy('r1', hex))).toBe(ruling),
  );

  test('stacking holds, all are placed before play passes, and age follows the purchase', () => {
    const g = deploying();
    g.give(deploy('r3', '1018'));
    g.give(deploy('r1', '1018'));
    expect([deploy('r2', '1018'), deploy('c1', '1019'), END].map((order) => g.ruling(order))).toEqual([
      '7.3 stack-full',
      '3.7 no-unit',
      '3.7 undeployed',
    ]);
    for (const order of [deploy('r4', '1018'), deploy('r2', '1019'), deploy('r2', '1020')]) g.give(order);
    expect(g.state.units.map(({ id, hex }) => `${id} ${hex}`)).toEqual([
      'r1 1018',
      'r2 1020',
      'r3 1018',
      'r4 1018',
    ]);
    expect(g.give(END)).toEqual(['over to cobalt']);
    g.give(deploy('c1', '1910'));
    expect(g.give(END)).toEqual(['turn 1 for rust', 'move phase']);
  });

  test('units that find no room start inside', () => {
    const ruleset = { ...RULESET, setup: { ...RULESET.setup, deployRadius: 0 } };
    expect(deploying({ neutral: true, ruleset }, 'BB').give(END)).toEqual([
      'r1 deploys in 2029',
      'over to cobalt',
    ]);
  });
});

test('End phase says what set-up still needs', () => {
  const games = [start(), start({ chits: NO_CHITS }), buying(), placing()];
  expect(games.map((g) => g.ruling(END))).toEqual(
    ['3.1', '3.3', '3.4', '3.5'].map((rule) => `${rule} undecided`),
  );
});
