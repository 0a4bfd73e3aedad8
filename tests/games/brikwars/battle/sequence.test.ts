import { describe, expect, test } from 'vitest';
import { ARMIES } from '../../../../src/games/brikwars/content/armies.ts';
import { DESIGNS } from '../../../../src/games/brikwars/content/designs.ts';
import {
  PLAIN_SCENARIO,
  QUICK_START,
  STANDARD_SCENARIOS,
} from '../../../../src/games/brikwars/content/scenarios.ts';
import { actInPlace } from '../../../../src/games/brikwars/rules/act.ts';
import { BRIKWARS_RULES } from '../../../../src/games/brikwars/rules/contract.ts';
import { newGame } from '../../../../src/games/brikwars/rules/new-game.ts';
import { attacksOf } from '../../../../src/games/brikwars/rules/preview.ts';
import { rosterOf } from '../../../../src/games/brikwars/rules/roster.ts';
import { setupOrders } from '../../../../src/games/brikwars/rules/unattended.ts';
import { rowOf } from '../../../../src/hex/coords.ts';
import { arms, vehicle } from '../design/build.ts';
import { at, fighting, fire, man, moving, truck, walker } from './table.ts';

describe('5.1: set-up', () => {
  const begun = (more = {}) => {
    const table = moving({ rust: [[man(), at(0)]] });
    table.state = newGame({ ...PLAIN_SCENARIO, ...more }, 1, { dice: [3, 3, 2, 5] });
    return table;
  };
  const rowHex = (row, nth = 0) => {
    const [first] = PLAIN_SCENARIO.map.rows[row];
    return String(Number(first) + 101 * (10 + nth)).padStart(4, '0');
  };
  const deploy = (model, hex) => ({ type: 'deploy', model, hex }) as const;

  test('the winner of the roll takes the first turn or an edge, and the loser sets up first', () => {
    const taking = (take) => {
      const table = begun();
      expect(table.state).toMatchObject({ phase: 'choose', side: 'cobalt' });
      table.do({ type: 'choose', take });
      return table.state;
    };
    expect(taking('first')).toMatchObject({
      first: 'cobalt',
      north: 'cobalt',
      phase: 'deploy',
      side: 'rust',
    });
    expect(taking('south')).toMatchObject({ first: 'rust', north: 'rust', phase: 'deploy', side: 'rust' });
    expect(begun({ fixedEdges: true }).why({ type: 'choose', take: 'south' })).toBe('fixed-edges');
  });

  test('within 6" of the edge, a squad together, riders aboard; and then the loser may swap two', () => {
    const table = begun();
    table.do({ type: 'choose', take: 'south' });
    expect([5, 6].map((row) => table.why(deploy('r1', rowHex(row))))).toEqual([null, 'zone']);
    expect([table.why(deploy('c1', rowHex(5))), table.why({ type: 'endPhase' })]).toEqual([
      'no-model',
      'unplaced',
    ]);
    table.do({ type: 'autoDeploy' });
    const { hex } = table.model('r1');
    table.do(deploy('r1', rowHex(0, 15)));
    expect(table.why({ type: 'endPhase' })).toBe('scattered');
    table.do(deploy('r1', hex));
    for (const id of ['r6', 'r7', 'r8', 'r9', 'r10']) table.do(deploy(id, table.model('r11').hex));
    expect([table.model('r6').aboard, table.why(deploy('r2', table.model('r11').hex))]).toEqual([
      'r11',
      'occupied',
    ]);
    table.end();
    table.do({ type: 'autoDeploy' });
    table.end();
    expect(table.state).toMatchObject({ phase: 'swap', side: 'rust' });
    table.do({ type: 'swap', model: 'r1', other: 'r11' });
    expect([table.model('r6').hex, table.state.phase, table.state.turn]).toEqual([hex, 'move', 1]);
  });

  test.each(Object.values(STANDARD_SCENARIOS))('$name sets itself up whole', (scenario) => {
    const state = newGame(scenario, 1);
    for (let orders; (orders = setupOrders(state)).length > 0;)
      expect(actInPlace(state, orders[0]).ok).toBe(true);
    expect([state.turn, state.models.length]).toEqual([1, rosterOf(scenario).pieces.size]);
  });

  test('the quick start has enemies in sight and in range before anyone moves', () => {
    const state = { ...newGame(QUICK_START, 1), phase: 'combat' };
    const shooters = state.models.filter(({ id }) =>
      attacksOf(state, id).some(({ target }) => !target.startsWith('s')),
    );
    expect(shooters.length).toBeGreaterThanOrEqual(4);
  });

  test('an army’s building takes its hexes, with its wall in front', () => {
    const armies = {
      ...PLAIN_SCENARIO.armies,
      rust: {
        ...ARMIES.bailiffs,
        squads: [],
        machines: [{ count: 1, design: { ...DESIGNS.stockade, floors: [{ span: 3 }] } }],
      },
    };
    const table = begun({ armies });
    table.do({ type: 'choose', take: 'south' });
    table.do(deploy('r1', rowHex(4)));
    table.do(deploy('r1', rowHex(1)));
    const [{ rooms, walls }, ...others] = table.state.structures.filter(({ side }) => side === 'rust');
    expect([rooms.length, walls.map(rowOf), others]).toEqual([7, Array(10).fill(4), []]);
  });
});

test.each([
  ['cobalt', 'move'],
  ['rust', 'combat'],
])('a position in %s’s %s phase keeps a robot’s speed and hits for its next turn', (side, phase) => {
  const table = moving({ rust: [[walker(), at(0), { run: 5, hits: 2 }]], position: { side, phase } });
  table.until('rust');
  expect(table.model('r1')).toMatchObject({ lastRun: 5, hits: 2 });
});

describe('5.2: the game', () => {
  test('each side moves and then attacks, and only with its own', () => {
    const table = moving({ rust: [[man('Gyro Rifle'), at(0)]], cobalt: [[man(), at(5)]] });
    expect([table.why(fire('r1', 'c1')), table.whyMove('c1', []), table.why({ type: 'fly' })]).toEqual([
      'wrong-phase',
      'not-yours',
      'bad-order',
    ]);
    const phases = [1, 2, 3, 4]
      .map(() => table.end()[0])
      .map(({ turn, side, phase }) => `${turn} ${side} ${phase}`);
    expect(phases).toEqual(['1 rust combat', '1 cobalt move', '1 cobalt combat', '2 rust move']);
  });

  test('a move can be undone, and a roll or a passed turn cannot', () => {
    const table = moving({ rust: [[man('Gyro Rifle'), at(0)]], cobalt: [[man(), at(5)]] });
    const steps = [table.move('r1', [at(1)]), table.end(), table.do(fire('r1', 'c1'), [1]), table.end()];
    expect(steps.map((events) => BRIKWARS_RULES.undoBarrier(events) !== null)).toEqual([
      false,
      false,
      true,
      true,
    ]);
  });

  test.each([
    ['no driver', [vehicle(), at(9)], 'rust'],
    ['no engine and no weapon', [truck(), at(9), { damage: [{ kind: 'noEngine' }] }], 'rust'],
    ['no engine but a gun', [truck(arms('Mk1 Laser')), at(9), { damage: [{ kind: 'noEngine' }] }], undefined],
    [
      'legs that will wake',
      [walker(), at(9), { damage: [0, 1].map((limb) => ({ kind: 'limbParalyzed', limb, until: 3 })) }],
      undefined,
    ],
  ])('when all that is left has %s', (_, last, winner) => {
    const table = fighting({ rust: [[man('Gyro Rifle'), at(0)]], cobalt: [[man(), at(5)], last] });
    table.do(fire('r1', 'c1'), [6, 6]);
    expect(table.state.outcome?.winner).toBe(winner);
  });

  test.each([
    [man('Club'), 'cobalt'],
    [man(), null],
  ])('after the last turn more points win, and equal points draw', (enemy, winner) => {
    const table = moving({ rust: [[man(), at(0)]], cobalt: [[enemy, at(9)]], lastTurn: 1 });
    for (let phase = 0; phase < 4; phase++) table.end();
    expect(table.state.outcome).toMatchObject({ winner, reason: 'time' });
  });

  test('either side may concede', () => {
    const table = moving({ rust: [[man(), at(0)]] });
    table.do({ type: 'concede', side: 'cobalt' });
    expect([table.state.outcome.winner, table.why({ type: 'endPhase' })]).toEqual(['rust', 'game-over']);
  });
});
