import { expect, test } from 'vitest';
import * as brikwars from '../../../../src/brikwars.ts';
import { hintFor, nextOrders, PLAYER_NAMES } from '../../../../src/games/brikwars/ai/players.ts';
import { playGame } from '../../../../src/games/brikwars/ai/simulate/play-game.ts';
import { DESIGNS } from '../../../../src/games/brikwars/content/designs.ts';
import { QUICK_START, STANDARD_SCENARIOS } from '../../../../src/games/brikwars/content/scenarios.ts';
import { actInPlace } from '../../../../src/games/brikwars/rules/act.ts';
import { isInCover } from '../../../../src/games/brikwars/rules/field.ts';
import { newGame } from '../../../../src/games/brikwars/rules/new-game.ts';
import { attacksOf } from '../../../../src/games/brikwars/rules/preview.ts';
import { viewFor } from '../../../../src/games/brikwars/rules/state.ts';
import { gridOf } from '../../../../src/hex/grid.ts';
import { randomArmy } from '../battle/random-army.ts';
import { at, bot, BYSTANDER, fighting, man, moving, truck, WEST } from '../battle/table.ts';
import { arms } from '../design/build.ts';

const orders = ({ state }) => nextOrders(viewFor(state, state.side), 'normal', 1);
const play = (table) => orders(table).forEach((order) => order.type === 'endPhase' || table.do(order));

test.each(PLAYER_NAMES)('%s plays generated armies to the end with no order refused', (player) => {
  for (const seed of [1, 2]) {
    const armies = { rust: randomArmy(seed), cobalt: randomArmy(seed + 50) };
    const scenario = { ...QUICK_START, armies, automatic: false, lastTurn: 5 };
    const { ending } = playGame(scenario, { rust: player, cobalt: player }, seed);
    expect(['time', 'wipedOut']).toContain(ending);
  }
});

test('its orders do not depend on the dice to come', () => {
  const state = newGame(QUICK_START, 3);
  const given = (seed) => nextOrders({ ...viewFor(state, state.side), seed, dice: [seed] }, 'normal', 1);
  expect(given(1).length).toBeGreaterThan(3);
  expect(given(6)).toEqual(given(1));
});

test('each gun is given the target that it can hurt', () => {
  const table = fighting({
    rust: [
      [man('Gyro Rifle'), at(0)],
      [truck(arms('Mk3 Laser')), at(1, -1)],
    ],
    cobalt: [
      [man(), at(12)],
      [truck(arms('Mk2 Laser')), at(9)],
    ],
  });
  expect(orders(table)).toMatchObject([{ type: 'fire', model: 'r2', target: 'c2' }]);
  table.do(orders(table)[0], [1]);
  expect(orders(table)).toMatchObject([{ type: 'fire', model: 'r1', target: 'c1' }]);
});

test('it holds a missile whose blast would catch its friends', () => {
  const setting = (friends) => ({
    rust: [...friends, [truck(arms('Mk3 Missile')), at(0)]],
    cobalt: [[man(), at(10)], BYSTANDER],
  });
  const missiles = (table) => orders(table).filter(({ type }) => type === 'fire');
  expect(missiles(fighting(setting([])))).toHaveLength(1);
  expect(
    missiles(
      fighting(
        setting([
          [man(), at(12)],
          [man(), at(10, 2)],
        ]),
      ),
    ),
  ).toEqual([]);
});

test('a squad that agrees on a target fires with one order', () => {
  const squad = [0, 1, 2].map((n) => [man('Gyro Rifle'), at(0, n)]);
  expect(orders(fighting({ rust: squad, cobalt: [[man(), at(8)]] }))).toEqual([
    { type: 'fireSquad', squad: 'rs1', target: 'c1' },
  ]);
});

test('a trooper under fire shoots from cover', () => {
  const table = moving({
    rust: [[man('Gyro Rifle'), at(2)]],
    cobalt: [[man('Gyro Rifle'), at(16)]],
    terrain: { woods: [at(3, 2)] },
  });
  expect(hintFor(viewFor(table.state, 'rust')).reason).toMatch(/into cover: from there it can attack/);
  play(table);
  expect(isInCover(table.state, table.model('r1').hex, at(16))).toBe(true);
});

test('a machine turns its fixed gun on the enemy', () => {
  const table = moving({
    rust: [[truck(arms('Mk2 Laser')), at(5), { facing: WEST }]],
    cobalt: [[truck(), at(22)]],
  });
  play(table);
  table.end();
  expect(attacksOf(table.state, 'r1')).toContainEqual({ type: 'fire', model: 'r1', target: 'c1' });
});

test('it rams, bombs and hacks when that pays', () => {
  const types = (rust, cobalt) =>
    orders(moving({ rust: [rust], cobalt: [BYSTANDER, cobalt] })).map(({ type }) => type);
  expect(types([truck(), at(0)], [man('Gyro Rifle'), at(8)])).toEqual(['ram']);
  expect(types([DESIGNS.magpie, at(0)], [DESIGNS.canOpener, at(8)])).toEqual(['move', 'bomb']);
  const robot = bot([{ when: [], action: { kind: 'stay' } }]);
  expect(types([DESIGNS.tinker, at(0)], [robot, at(1)])).toEqual(['eraseLines', 'endPhase']);
});

test('it gathers a squad that a person left scattered, and so can end the set-up', () => {
  const state = newGame({ ...QUICK_START, automatic: false }, 1);
  const give = (order) => expect(actInPlace(state, order).ok).toBe(true);
  [{ type: 'choose', take: 'first' }, { type: 'autoDeploy' }].forEach(give);
  const { side } = state;
  const model = `${side[0]}2`;
  give({
    type: 'deploy',
    model,
    hex: gridOf(state.scenario.map).cells.at(side === state.north ? 0 : -1).hex,
  });
  nextOrders(viewFor(state, side), 'easy', 1).forEach(give);
  expect(state.side).not.toBe(side);
});

test('hints alone play a battle from set-up on, each with a reason', () => {
  const state = newGame({ ...STANDARD_SCENARIOS['toy-town'], lastTurn: 2 }, 4);
  const reasons = new Set<string>();
  for (let hints = 0; !state.outcome; hints++) {
    const hint = hintFor(viewFor(state, state.side));
    expect(hints).toBeLessThan(200);
    expect(hint.reason).toMatch(/^[A-Z].{15,}\.$/);
    for (const order of hint.orders) expect(actInPlace(state, order).ok).toBe(true);
    reasons.add(hint.reason.split(' ')[0]);
  }
  expect([...reasons]).toEqual(expect.arrayContaining(['Take', 'Spread', 'Move', 'Attack', 'No']));
  expect(hintFor(viewFor(state, 'rust')).orders).toEqual([]);
});

test('the package records a game that plays again, and checks its arguments', () => {
  const players = { rust: 'normal', cobalt: 'random' };
  const { result, record } = brikwars.recordGame(QUICK_START, players, 2);
  expect(brikwars.firstDifference(record)).toBeNull();
  const tally = brikwars.mergeTallies(brikwars.EMPTY_TALLY, brikwars.tallyOf(result));
  expect(tally).toEqual(brikwars.playSeriesGame({ scenario: QUICK_START, players, seed: 2 }, 0));
  expect(() => brikwars.nextOrders(brikwars.newGame(QUICK_START, 1), 'easy', 1)).toThrow(/only a View/);
  expect(() => brikwars.playGame(QUICK_START, { ...players, rust: 'hard' }, 1)).toThrow(/easy/);
});
