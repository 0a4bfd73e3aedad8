import { expect, test } from 'vitest';
import { hintFor } from '../../../../src/games/salvage-wars/ai/hint.ts';
import { newGame, STANDARD_SCENARIOS } from '../../../../src/index.ts';
import { after, position, viewOf } from './support.ts';

test('hint after hint plays a whole game, each with a reason of one line', () => {
  let state = newGame({ ...STANDARD_SCENARIOS.intermediate, builtMissiles: true, lastTurn: 12 }, 3);
  const kinds = new Set<string>();
  while (state.phase !== 'over') {
    const { orders, reason } = hintFor(viewOf(state));
    expect(orders).not.toEqual([]);
    expect(reason).toMatch(/^[A-Z][^\n]{20,135}\.$/);
    expect(reason).not.toMatch(/undefined|null|NaN/);
    for (const { type } of orders) kinds.add(type);
    state = after(state, orders);
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['purchase', 'deploy', 'pickUp', 'openJob', 'attack']));
  expect(hintFor(viewOf(state)).orders).toEqual([]);
});

test('a hint names the target, the odds and the chances', () => {
  const state = position(['r1 JB 2524', 'r2 JB 2624', 'c1 SB 2322'], { programs: { rust: { JB: 'SB' } } });
  const hint = hintFor(viewOf(state));
  expect(hint.reason).toBe('Close on SB c1 with 2 JBs: at 3:1, 3 rolls in 6 destroy it.');
  expect(hint.hexes[0]).toBe('2322');
  const attack = hintFor(viewOf(after(state, [...hint.orders, { type: 'endPhase' }])));
  expect(attack.reason).toBe('Attack SB c1 with JB r1 and JB r2 at 3:1: 3 rolls in 6 destroy it.');
});

test('once the army has moved as hinted, no later hint of that turn moves it again', () => {
  let state = newGame({ ...STANDARD_SCENARIOS.basic, lastTurn: 10 }, 4);
  const marches = new Map<string, number>();
  while (state.phase !== 'over') {
    const { orders } = hintFor(viewOf(state));
    const isFighter = ({ unit }) => state.units.find(({ id }) => id === unit).type !== 'SB';
    const turn = `${state.turn} ${state.side}`;
    if (orders.some((order) => order.type === 'move' && isFighter(order)))
      marches.set(turn, (marches.get(turn) ?? 0) + 1);
    state = after(state, orders);
  }
  expect([...marches.values()]).toEqual(Array(20).fill(1));
});

test('the hinted programs depend on a seed that the other side does not have', () => {
  let state = newGame(STANDARD_SCENARIOS.basic, 3);
  while (state.phase !== 'purchase') state = after(state, hintFor(viewOf(state)).orders);
  const hinted = (seed) => JSON.stringify(hintFor(viewOf(state), seed).orders[0].programs);
  expect(new Set([1, 2, 3, 4, 5, 6, 7, 8].map(hinted)).size).toBeGreaterThan(2);
  expect(hinted(1)).toBe(hinted(1));
});
