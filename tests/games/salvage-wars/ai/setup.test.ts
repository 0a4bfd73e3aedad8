import { describe, expect, test } from 'vitest';
import { suggestedForces } from '../../../../src/games/salvage-wars/ai/setup/forces.ts';
import { setupOrders } from '../../../../src/games/salvage-wars/ai/setup/setup-orders.ts';
import {
  checkOrder,
  distance,
  newGame,
  nextOrders,
  STANDARD_SCENARIOS,
  type Scenario,
} from '../../../../src/index.ts';
import { after, viewOf } from './support.ts';

function setUp(scenario: Scenario, until = '') {
  let state = newGame(scenario, 7);
  while (state.turn === 0 && state.phase !== until) {
    const deploying = state.phase === 'deploy';
    state = after(state, setupOrders(viewOf(state)));
    if (deploying) state = after(state, [{ type: 'endPhase' }]);
  }
  return state;
}

test.each(['easy', 'normal', 'hard'] as const)(
  '%s keeps its purchase a secret: it differs by seed and by side',
  (player) => {
    const first = setUp(STANDARD_SCENARIOS.basic, 'purchase');
    const second = after(first, setupOrders(viewOf(first)));
    const purchases = (state) =>
      Array.from({ length: 20 }, (_, seed) => nextOrders(viewOf(state), player, seed)[0]);
    const kinds = (part) => new Set(purchases(first).map((order) => JSON.stringify(order[part]))).size;
    expect(kinds('programs')).toBeGreaterThanOrEqual(10);
    expect(kinds('units')).toBeGreaterThanOrEqual(5);
    expect(purchases(second)).not.toEqual(purchases(first));
  },
);

test('hard keeps its BCPC farther from an army with no SB than from the same army with one', () => {
  const gapFrom = (units: string[]) => {
    let state = setUp(STANDARD_SCENARIOS.basic, 'purchase');
    const [purchase] = setupOrders(viewOf(state));
    state = after(state, [{ ...purchase, units }]);
    while (state.phase !== 'deploy') state = after(state, nextOrders(viewOf(state), 'hard', 1));
    return distance(state.complexes[0].hex, state.complexes[1].hex);
  };
  const troops = Array(10).fill('JB');
  expect(gapFrom(troops)).toBeGreaterThan(gapFrom([...troops, 'SB']));
});

describe.each(Object.values(STANDARD_SCENARIOS))('$name', (scenario) => {
  test('is set up with every chit placed, every BOPPER deployed and a site near each BCPC', () => {
    const state = setUp(scenario);
    expect(Object.keys(state.sites)).toHaveLength(20);
    expect(state.reserve).toEqual([]);
    for (const home of state.complexes.filter(({ side }) => side))
      expect(Math.min(...Object.keys(state.sites).map((hex) => distance(hex, home.hex)))).toBeLessThan(4);
  });

  test.each([false, true])('has three or more legal suggested forces, built missiles %s', (builtMissiles) => {
    const view = viewOf(setUp({ ...scenario, builtMissiles }, 'purchase'));
    const forces = suggestedForces(view);
    expect(forces.length).toBeGreaterThanOrEqual(3);
    for (const { order } of forces) {
      expect(checkOrder(view, order)).toBeNull();
      expect(order.missiles!.ground > 0).toBe(builtMissiles);
    }
  });
});
