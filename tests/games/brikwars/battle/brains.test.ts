import { describe, expect, test } from 'vitest';
import { ARMIES } from '../../../../src/games/brikwars/content/armies.ts';
import { PROGRAMS } from '../../../../src/games/brikwars/content/programs.ts';
import { arenaScenario, QUICK_START } from '../../../../src/games/brikwars/content/scenarios.ts';
import { problemsOf } from '../../../../src/games/brikwars/files/problems/problems.ts';
import { actInPlace } from '../../../../src/games/brikwars/rules/act.ts';
import { BRIKWARS_RULES } from '../../../../src/games/brikwars/rules/contract.ts';
import { newGame } from '../../../../src/games/brikwars/rules/new-game.ts';
import { linesNow } from '../../../../src/games/brikwars/rules/preview.ts';
import { standingReply } from '../../../../src/games/brikwars/rules/unattended.ts';
import { distance } from '../../../../src/hex/coords.ts';
import { arms, building } from '../design/build.ts';
import {
  at,
  bot,
  BYSTANDER,
  fight,
  fighting,
  fire,
  kitted,
  man,
  moving,
  ofType,
  pilot,
  truck,
  wall,
} from './table.ts';

const nearest = { pick: 'nearest', target: 'any' };
const always = (kind, more = {}) => ({ when: [], action: { kind, ...nearest, ...more } });
const plain = (kind, more = {}) => ({ when: [], action: { kind, ...more } });
const turret = { weapons: [{ weapon: 'Impact Pistol', turret: true }] };

/** Where a robot at full speed, in hex 10, ends its Move phase. */
function obeyed(line, setting = {}, more = turret) {
  const table = moving({
    cobalt: [[man(), at(25)]],
    ...setting,
    rust: [...(setting.friends ?? []), [bot([line], more), at(10), { run: 19 }]],
  });
  const events = table.end();
  return { events, table, ...table.model(`r${(setting.friends?.length ?? 0) + 1}`) };
}

describe('RV.4.1: a program', () => {
  const kamikaze = bot(PROGRAMS.kamikaze.lines, turret);

  test('the text’s Kamikaze: it closes and fires, or else joins a friend, or else goes home', () => {
    const table = moving({ rust: [[kamikaze, at(0)]], cobalt: [[man(), at(15)]] });
    expect(linesNow(table.state, 'r1', 'move')).toMatchObject([{ line: 0 }]);
    expect(table.whyMove('r1', [at(1)])).toBe('brain');
    table.end();
    expect(ofType(table.end([1]), 'Attacked')).toMatchObject([{ from: at(5), target: 'c1' }]);
    expect(table.model('r1').obeying).toMatchObject([
      { phase: 'move', line: 0 },
      { phase: 'combat', line: 1 },
    ]);

    const far = { cobalt: [[man(), at(34, 5)]] };
    const friendly = moving({
      rust: [
        [man(), at(8)],
        [kamikaze, at(-2)],
      ],
      ...far,
    });
    friendly.end();
    expect(friendly.model('r2')).toMatchObject({ hex: at(3), obeying: [{ line: 2 }] });
    expect(linesNow(moving({ rust: [[kamikaze, at(-2)]], ...far }).state, 'r1', 'move')).toMatchObject([
      { line: 3 },
    ]);
  });

  test('it never looks for friends in its line of fire, and a miss strikes them', () => {
    const table = fighting({
      rust: [
        [man(), at(3)],
        [kamikaze, at(0)],
      ],
      cobalt: [[man(), at(8)]],
    });
    expect(ofType(table.end([1, 6]), 'Destroyed')).toMatchObject([{ model: 'r1' }]);
  });

  test('the first line that holds is obeyed, even if nothing can be done with it', () => {
    const table = fighting({
      rust: [[bot([always('strike'), always('fire')], turret), at(0)]],
      cobalt: [[man(), at(5)]],
    });
    expect(table.do({ type: 'obey', model: 'r1' }, [])).toMatchObject([{ type: 'Obeyed', line: 0 }]);
    expect(table.why({ type: 'obey', model: 'r1' })).toBe('no-brain');
  });

  test.each([
    [{ kind: 'enemyWithin', target: 'any', distance: 8 }, { distance: 7 }],
    [{ kind: 'enemyInRange', target: 'trooper' }, { target: 'vehicle' }],
    [{ kind: 'enemyInSight', target: 'flyer' }, { target: 'robot' }],
    [{ kind: 'enemyPresent', target: 'robot' }, { target: 'building' }],
    [{ kind: 'friendWithin', distance: 3 }, { distance: 2 }],
    [{ kind: 'friendPresent' }, { not: true }],
    [{ kind: 'friendInLineOfFire' }, { not: true }],
    [{ kind: 'damaged', hits: 0 }, { hits: 1 }],
    [{ kind: 'armed' }, { not: true }],
    [{ kind: 'nearHex', hex: at(2), distance: 2 }, { distance: 1 }],
    [{ kind: 'turnReached', turn: 1 }, { turn: 2 }],
  ])('the condition %j holds, and not with %j', (condition, change) => {
    const lineFor = (when) => {
      const { state } = moving({
        rust: [
          [man(), at(3)],
          [bot([{ when: [when], action: { kind: 'stay' } }], turret), at(0)],
        ],
        cobalt: [
          [man(), at(8)],
          [truck({ chassis: 'flyer' }), at(20)],
          [bot([]), at(15)],
        ],
        terrain: { woods: [at(12)] },
      });
      return linesNow(state, 'r2', 'move')[0].line;
    };
    expect([lineFor(condition), lineFor({ ...condition, ...change })]).toEqual([0, null]);
  });

  test('it counts the times that its Armor is beaten', () => {
    const hurt = bot([{ when: [{ kind: 'damaged', hits: 1 }], action: { kind: 'stay' } }]);
    const table = fighting({ rust: [[truck(arms('Mk2 Laser')), at(0)]], cobalt: [[hurt, at(5)]] });
    table.do(fire('r1', 'c1'), [6, 9, 8, 2]);
    expect(linesNow(table.state, 'c1', 'move')[0].line).toBe(0);
  });

  test.each([
    ['nearest', 'c2'],
    ['farthest', 'c4'],
    ['weakest', 'c1'],
    ['toughest', 'c3'],
    ['costliest', 'c4'],
  ])('it fires at the %s of those that it can hit', (pick, target) => {
    const cobalt = [
      [man(), at(5, 2)],
      [kitted(['Body Armor']), at(3)],
      [truck(), at(6, -2)],
      [truck({ area: 30, ...arms('Mk3 Laser') }), at(9)],
      [truck({ area: 225 }), at(30)],
    ];
    expect(
      ofType(
        fighting({ rust: [[bot([always('fire', { pick })], turret), at(0)]], cobalt }).end([1]),
        'Attacked',
      )[0].target,
    ).toBe(target);
  });

  test.each([
    ['approach', always('approach'), 10],
    ['charge', always('charge'), 1],
    ['keepDistance, closing', always('keepDistance', { distance: 6 }), 6],
    ['keepDistance, backing off', always('keepDistance', { distance: 20 }), 20],
    ['stay', plain('stay'), 15],
    ['a kind of enemy that is not there', always('charge', { target: 'flyer' }), 15],
  ])('%s', (_, line, away) => {
    expect(distance(obeyed(line).hex, at(25))).toBe(away);
  });

  test('flee, guard, follow, take cover and return to base', () => {
    expect(distance(obeyed(always('flee')).hex, at(25))).toBeGreaterThan(30);
    expect(distance(obeyed(plain('guard', { hex: at(3, 2), distance: 1 })).hex, at(3, 2))).toBe(1);
    expect(distance(obeyed(plain('follow', { distance: 2 }), { friends: [[man(), at(0)]] }).hex, at(0))).toBe(
      2,
    );
    expect(obeyed(plain('takeCover'), { terrain: { town: [at(7)] } }).hex).toBe(at(7));
    expect(
      distance(
        obeyed(plain('returnToBase'), { friends: [[building({ floors: [{ span: 3 }] }), at(1)]] }).hex,
        at(1),
      ),
    ).toBe(2);
  });

  test('approach finds a hex with a line of sight, and turns a fixed gun on the enemy', () => {
    const { table } = obeyed(
      always('approach'),
      { scenery: [wall([at(23), at(23, 1), at(24, -1)])] },
      { weapons: [{ weapon: 'Impact Pistol', facing: 2 }], pilot },
    );
    expect(table.why(fire('r1', 'c1'))).toBeNull();
  });

  test('one that turns slowly still gets round a wall', () => {
    const barrier = wall([-3, -2, -1, 0, 1, 2, 3].map((n) => at(14, n)));
    const { table } = obeyed(
      always('charge'),
      { scenery: [barrier] },
      { propulsion: [{ kind: 'ground', power: 7 }] },
    );
    for (let turn = 0; turn < 5; turn++) table.until('rust', 'combat');
    expect(distance(table.model('r1').hex, at(25))).toBe(1);
  });

  test('told to guard a hex that the table lacks, it goes to the edge, and the scenario is warned of', () => {
    const { table, hex } = obeyed(plain('guard', { hex: '0008', distance: 0 }));
    expect(hex).toBe(at(-3));
    expect(
      problemsOf(table.state.scenario)
        .map(({ message }) => message)
        .join(),
    ).toContain('names 0008, off this table');
  });

  test('ram and bomb', () => {
    expect(ofType(obeyed(always('ram')).events, 'Collided')).toMatchObject([
      { target: 'c1', kind: 'trooper' },
    ]);
    const bomber = { propulsion: [{ kind: 'hover', power: 7 }], ...arms('Mk1 Bomb') };
    expect(ofType(obeyed(always('bomb'), {}, bomber).events, 'Attacked')).toMatchObject([
      { kind: 'bomb', hex: at(25) },
    ]);
  });

  test('a pilot who acts first overrides the Brain', () => {
    const table = moving({ rust: [[bot([always('charge')], { pilot }), at(0)]] });
    table.move('r1', [at(-1)]);
    expect(ofType(table.end(), 'Obeyed')).toEqual([]);
  });
});

describe('RV.4.1: verbal instructions', () => {
  const tell = (action?) => ({ type: 'instruct', model: 'r1', robot: 'r2', action }) as const;
  const near = (east) =>
    moving({
      rust: [
        [man(), at(0)],
        [bot([always('charge')]), at(east)],
      ],
    });

  test('they carry 5", and one with no end lasts until it is withdrawn', () => {
    expect(near(6).why(tell({ kind: 'stay' }))).toBe('far');
    const table = near(5);
    table.do(tell({ kind: 'stay' }));
    table.until('rust');
    table.until('rust');
    expect(table.model('r2').hex).toBe(at(5));
    table.do(tell());
    expect(ofType(table.end(), 'Moved')).toHaveLength(1);
  });

  test('it remembers only the last, and goes back to its program when that is done', () => {
    const table = near(5);
    table.do(tell({ kind: 'stay' }));
    table.do(tell({ kind: 'returnToBase' }));
    table.end();
    expect(table.model('r2')).toMatchObject({
      instruction: null,
      obeying: [{ line: null, action: { kind: 'returnToBase' } }],
    });
  });
});

describe('RV.4.1: the RoboHack Tool', () => {
  const pair = { model: 'r1', robot: 'c2' };
  const beside = (hacker = kitted(['RoboHack Tool']), east = 1) =>
    moving({
      rust: [[hacker, at(0)]],
      cobalt: [BYSTANDER, [bot([plain('stay'), plain('holdFire')]), at(east)]],
    });
  const erase = { type: 'eraseLines', ...pair, brain: 0, lines: [0, 1] } as const;

  test('it needs the tool, and a whole turn beside the Brain', () => {
    expect([beside(man()).why(erase), beside(undefined, 2).why(erase)]).toEqual(['no-tool', 'far']);
    const table = beside(undefined, 2);
    table.move('r1', [at(1)]);
    expect(table.why(erase)).toBe('busy');
  });

  test('a turn each to blank it, win it over, and give it a line', () => {
    const table = beside();
    expect(table.why({ type: 'winOver', ...pair })).toBe('programmed');
    table.do(erase);
    expect([table.why({ type: 'winOver', ...pair }), (table.end(), table.why(fight('r1', 'c2')))]).toEqual([
      'busy',
      'busy',
    ]);
    table.until('rust');
    table.do({ type: 'winOver', ...pair });
    table.until('rust');
    table.do({ type: 'addLine', ...pair, brain: 0, at: 0, line: always('charge') });
    table.end();
    expect(table.model('c2')).toMatchObject({ side: 'rust', trail: { length: 7 } });
  });
});

describe('the arena', () => {
  const scenario = arenaScenario({ rust: ARMIES['tin-parade'], cobalt: ARMIES['tin-parade'] });

  test('two armies of Brains fight to the end on standing replies alone', () => {
    const state = newGame(scenario, 1);
    expect(standingReply(state, BRIKWARS_RULES.noNotes)).toBeNull();
    while (!state.outcome) actInPlace(state, standingReply(state, { unattended: true }));
    expect(state.losses.length).toBeGreaterThan(0);
    expect(standingReply(newGame(QUICK_START, 1), { unattended: true })).toBeNull();
  });

  test('neither edge is favoured: with the same dice, the same army fights the same fight from either', () => {
    const fought = (opening) => {
      const state = newGame(scenario, 5, { dice: opening });
      for (let phase = 0; phase < 12; phase++) actInPlace(state, { type: 'endPhase' });
      return state.models.map(({ id, side, hits, trail, home, hex }) => [
        id.slice(1),
        side === state.first,
        hits,
        trail.length,
        distance(home, hex),
      ]);
    };
    expect(fought([6, 1])).toEqual(fought([1, 6]));
  });
});

test('a building that is won over changes sides with its masonry', () => {
  const booth = building({ floors: [{ span: 3 }], brains: [{ skill: '1d6' }] });
  const table = moving({ rust: [[kitted(['RoboHack Tool']), at(0)]], cobalt: [BYSTANDER, [booth, at(2)]] });
  table.do({ type: 'winOver', model: 'r1', robot: 'c2' });
  table.until('rust');
  expect(table.whyMove('r1', [at(1)])).toBeNull();
});
