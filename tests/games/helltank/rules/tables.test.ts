import { describe, expect, test } from 'vitest';
import { PLAIN_SCENARIO } from '../../../../src/games/helltank/content/scenarios.ts';
import { shotOdds } from '../../../../src/games/helltank/rules/combat/aim.ts';
import { reachable } from '../../../../src/games/helltank/rules/movement/reach.ts';
import { checkForce, groupCost } from '../../../../src/games/helltank/rules/setup/force.ts';
import { PLAIN_SIDE } from '../../../../src/games/helltank/rules/scenario.ts';
import { done, duel, find, fire, only, play, refusal, shell, unit } from './support.ts';

const NO = null;
/** The hex that lies this far east of 1010. */
const east = (range) => String(1010 + 101 * range);

describe('2.2, 13.1: the units', () => {
  test.each([
    ['tank', 3, 4, 1, [5, 5, 4, 4, 4, 3, 3], 8],
    ['raider', 4, 6, 1, [4, 4, 3, 3, 3, 2, 2], 6],
    ['ifv', 3, 5, 1, [3, 3, 3, 2, 2, 2, 2], 6],
    ['gun', 2, 3, 1, [6, 6, 5, 5, 5, 4, 4], 4],
    ['launcher', 2, 3, 1, [8, 8, 8, 8, 8, 7, 8], 3],
    ['adp', 3, 4, 1, [4, 4, 4, 4, 4, 3, 3], 4],
    ['helicopter', 8, 11, 1, [8, 8, 7, 7, 7, 6, 6], 5],
    ['hover', 4, 6, 1, [4, 4, 3, 3, 3, 2, 2], 5],
    ['mtt', 3, 4, 3, [NO, NO, 10, 10, 9, 8, 8], 4],
    ['hawk', 3, 5, 1, [NO, NO, NO, 3, 3, 2, 2], 4],
    ['cruiser', 6, 8, 3, [NO, NO, NO, NO, 16, 15, 14], 3],
    ['helltank', 4, NO, 6, [NO, NO, NO, NO, NO, 28, 26], 3],
  ])('%s: its allowances, weapons, costs and counters', (type, sma, ema, weapons, costs, counters) => {
    const game = (evading) => duel([unit(`r1 ${type} 1010`, { evading })]);
    const farthest = (evading) => Math.max(...reachable(game(evading), 'r1').map(({ path }) => path.length));
    const mayEvade = !refusal(game(false), { type: 'evade', unit: 'r1' });
    expect([farthest(false), mayEvade ? farthest(true) : NO, find(game(false), 'r1').weapons.length]).toEqual(
      [sma, ema, weapons],
    );

    const rich = {
      ...PLAIN_SIDE,
      groups: [{ budget: 999, turn: 0, earlyOn: null, edges: [], region: 'anywhere' }],
    };
    const scenarioIn = (period) => ({ ...PLAIN_SCENARIO, period, sides: { rust: rich, cobalt: rich } });
    const force = (length) => ({ units: Array.from({ length }, () => ({ type })) });
    const prices = 'ABCDEFG'
      .split('')
      .map(scenarioIn)
      .map((scenario) => (checkForce(scenario, 'rust', force(1)) ? NO : groupCost(scenario, force(1), 0)));
    expect(prices).toEqual(costs);
    expect([counters, counters + 1].map((n) => checkForce(scenarioIn('G'), 'rust', force(n))?.code)).toEqual([
      undefined,
      'too-many',
    ]);
  });
});

describe('15.0: the Combat Results Table', () => {
  const COLUMNS = [
    ['tank', 'mtt'],
    ['raider', 'ifv'],
    ['hover'],
    ['hawk'],
    ['gun', 'launcher', 'adp'],
    ['helicopter'],
    ['cruiser'],
    ['helltank'],
  ];

  test.each([
    ['tank', 'tank', 4, [4, 5, 3, 2, 6, 2, 1, 3]],
    ['mtt', 'tank', 4, [4, 5, 3, 2, 6, 2, 1, 3]],
    ['raider', 'raider', 3, [3, 4, 2, 2, 5, NO, NO, 2]],
    ['ifv', 'ifv', 2, [2, 3, 3, 3, 4, 2, 1, 1]],
    ['hover', 'hover', 2, [2, 3, 3, 3, 4, 2, 1, 1]],
    ['hawk', 'hawk', 3, [2, 3, 3, 3, 4, 2, 1, 1]],
    ['gun', 'gun', 10, [3, 4, 3, 4, 5, NO, NO, 2]],
    ['launcher', 'launcher', 16, [4, 5, 4, 3, 5, NO, NO, 3]],
    ['helicopter', 'helicopter', 4, [4, 5, 4, 3, 5, 3, 2, 2]],
    ['adp', 'flak', 4, [1, 2, 3, 4, 3, 4, 3, NO]],
    ['adp', 'laser', 6, [NO, NO, 3, 5, 2, 5, 4, NO]],
    ['helltank', 'force', 3, [6, 7, 6, 5, 7, 4, 4, 4]],
  ])('%s firing %s, out to range %i', (type, weapon, range, row) => {
    const odds = (target, away) =>
      shotOdds(
        duel([unit(`r1 ${type} 1010`, { weapons: [weapon] }), `c1 ${target} ${east(away)}`]),
        'r1',
        1,
        'c1',
      );
    expect(COLUMNS.map((types) => types.map((target) => odds(target, range).value.needs))).toEqual(
      COLUMNS.map((types, n) => types.map(() => row[n])),
    );
    expect(odds('hover', range + 1).error.code).toBe('out-of-range');
  });

  test('Quake', () => {
    const needs = (type) => {
      const game = duel(['r1 launcher 1010', unit(`c1 ${type} 1515`, { used: [1] })]);
      return only(play(game, shell('r1', '1515', { round: 'quake' })).events, 'ShotResolved')[0].needs;
    };
    expect(COLUMNS.map(([type]) => needs(type))).toEqual([3, 4, 3, 5, 5, NO, NO, 2]);
  });

  test.each([
    ['nothing', 'tank', 'tank 1212', {}, 0],
    ['class J in woods', 'tank', 'hawk 1212', { woods: ['1212'] }, 3],
    ['class J in a town', 'tank', 'hawk 1212', { town: ['1212'] }, 3],
    ['class T in woods', 'tank', 'tank 1212', { woods: ['1212'] }, 2],
    ['class T in a town', 'tank', 'helltank 1212', { town: ['1212'] }, 2],
    ['class H in a town', 'tank', 'hover 1212', { town: ['1212'] }, 1],
    ['class H in woods', 'tank', 'hover 1212', { woods: ['1212'] }, 0],
    ['class A over a town', 'tank', 'helicopter 1212', { town: ['1212'] }, 0],
    ['class A over woods', 'tank', 'helicopter 1212', { woods: ['1212'] }, 0],
    ['evading', 'tank', 'tank 1212 evading', {}, 2],
    ['cover and evading', 'tank', 'ifv 1212 evading', { woods: ['1212'] }, 4],
    ...['ifv', 'hover', 'hawk'].map((type) => [
      `${type} in the next town hex`,
      type,
      'tank 1111',
      { town: ['1010', '1111'] },
      -1,
    ]),
    ['infantry in the same town hex', 'ifv', 'tank 1010', { town: ['1010'] }, -3],
    ['infantry outside the town', 'ifv', 'tank 1111', { town: ['1111'] }, 2],
    ['infantry firing out of a town', 'ifv', 'tank 1111', { town: ['1010'] }, 0],
    ['infantry two town hexes away', 'ifv', 'tank 1212', { town: ['1010', '1212'] }, 2],
    ['a tank in the next town hex', 'tank', 'tank 1111', { town: ['1010', '1111'] }, 2],
    ['class T in the canal', 'tank', 'tank 1212', { canal: ['1212'] }, -2],
    ['a Helltank in the canal', 'tank', 'helltank 1212', { canal: ['1212'] }, 0],
    ['class H in the canal', 'tank', 'hover 1212', { canal: ['1212'] }, 0],
    ['a bridge', 'tank', 'tank 1212', { canal: ['1212'], roads: [['1111', '1212']] }, 0],
    ['the same hex', 'tank', 'tank 1010', {}, -2],
    ['the same canal hex', 'tank', 'tank 1010', { canal: ['1010'] }, -4],
  ])('the die modifier for %s', (_name, firer: string, target: string, ground, total) => {
    const game = duel([`r1 ${firer} 1010`, unit(`c1 ${target}`, { evading: target.endsWith('evading') })], {
      ground,
    });
    const { needs, modifiers, hitsOn } = shotOdds(game, 'r1', 1, 'c1').value;
    expect(modifiers.reduce((sum, { value }) => sum + value, 0)).toBe(total);
    expect(hitsOn).toBe(Math.max(0, Math.min(6, needs - total)));
  });
});

describe('15.0: Helltank Hits', () => {
  /** A weapon that always hits, and a target whose cover takes 1 off the die, so that every column comes up. */
  const { ruleset } = PLAIN_SCENARIO;
  const rigged = {
    ...ruleset,
    weapons: { ...ruleset.weapons, tank: { ...ruleset.weapons.tank, range: 6 } },
    combat: { ...ruleset.combat, tank: { ...ruleset.combat.tank, helltank: 6 } },
    modifiers: { ...ruleset.modifiers, sameHex: 0, woods: { ...ruleset.modifiers.woods, T: -1 } },
  };
  const written = ({ events }) =>
    only(events, 'Damaged').map(({ points, critical }) => `${points}${critical ? '*' : ''}`)[0];

  test.each([
    [0, '6* 4 3 2 1'],
    [1, '4* 3 3 2 1'],
    [2, '3* 3 2 2 1'],
    [3, '3* 3 2 2 1'],
    [4, '3* 2 2 1 1'],
    [6, '3* 2 2 1 1'],
  ])('at range %i', (range, row) => {
    const hit = (roll) => {
      const options = { ruleset: rigged, ground: { woods: [east(range)] }, dice: [roll] };
      return written(play(duel(['r1 tank 1010', `c1 helltank ${east(range)}`], options), fire('r1', 'c1')));
    };
    expect([1, 2, 3, 4, 5].map(hit).join(' ')).toBe(row);
  });

  test.each([
    ['gun', {}, '2*'],
    ['launcher', { round: 'pgm' }, '3*'],
    ['launcher', { round: 'quake' }, '3*'],
  ])('a %s %o at any range', (type, round, points) => {
    for (const hex of [east(2), east(9)])
      expect(
        written(
          play(duel([`r1 ${type} 1010`, `c1 helltank ${hex}`], { dice: [2] }), shell('r1', hex, round)),
        ),
      ).toBe(points);
  });

  test.each(['emf', 'sleeper'])('a mine: %s', (round) => {
    const game = duel(['r1 helltank 1010'], {
      dice: [3],
      position: { mines: [{ side: 'cobalt', round, hex: '1111' }] },
    });
    expect(written(play(game, { type: 'move', unit: 'r1', path: ['1111'] }, done('r1')))).toBe('3*');
  });
});

describe('Terrain Effects', () => {
  const CLIFF = [['1010', '1111']];
  const ROAD = [['1010', '1111']];
  const { ruleset } = PLAIN_SCENARIO;
  const units = Object.fromEntries(
    Object.entries(ruleset.units).map(([type, spec]) => [type, { ...spec, sma: 9 }]),
  );

  test.each([
    ['clear', {}, [1, 1, 1, 1]],
    ['woods', { woods: ['1111'] }, [3, NO, 3, 1]],
    ['town', { town: ['1111'] }, [2, 3, 2, 1]],
    ['canal', { canal: ['1111'] }, [4, 2, 1, 1]],
    ['up a slope', { elevation: { 1: ['1111'] } }, [3, 5, 3, 1]],
    ['down a slope', { elevation: { 1: ['1010'] } }, [1, 1, 1, 1]],
    ['up a cliff', { elevation: { 1: ['1111'] }, cliffs: CLIFF }, [NO, NO, 5, 1]],
    ['down a cliff', { elevation: { 1: ['1010'] }, cliffs: CLIFF }, [NO, NO, 1, 1]],
    ['a highway', { roads: ROAD }, [1 / 3, 1 / 2, 1, 1]],
    [
      'a highway up into woods',
      { roads: ROAD, woods: ['1111'], elevation: { 1: ['1111'] } },
      [1 / 3, 1 / 2, 5, 1],
    ],
    ['onto a highway from beside it', { roads: [['1111', '1212']], town: ['1111'] }, [2, 3, 2, 1]],
    [
      'from one highway to another',
      {
        roads: [
          ['0909', '1010'],
          ['1111', '1212'],
        ],
      },
      [1, 1, 1, 1],
    ],
  ])('4.1, 4.4: %s, for classes T, H, J and A', (_name, ground, costs) => {
    const cost = (type) => {
      const game = duel([`r1 ${type} 1010`], { ground, ruleset: { ...ruleset, units } });
      const step = { type: 'move', unit: 'r1', path: ['1111'] };
      return refusal(game, step) ? NO : find(play(game, step).state, 'r1').ticks / 60;
    };
    expect(['tank', 'hover', 'hawk', 'helicopter'].map(cost)).toEqual(costs);
  });
});
