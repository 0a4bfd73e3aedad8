import { expect, test } from 'vitest';
import { setupOrders, suggestedForces } from '../../../../src/games/helltank/ai/setup.ts';
import { STANDARD_SCENARIOS } from '../../../../src/games/helltank/content/scenarios.ts';
import { newGame } from '../../../../src/games/helltank/rules/new-game.ts';
import { groupCost } from '../../../../src/games/helltank/rules/setup/force.ts';
import { viewFor } from '../../../../src/games/helltank/rules/view.ts';
import { distance } from '../../../../src/hex/coords.ts';
import { play, refusal } from '../rules/support.ts';

const step = (state, seed) => play(state, ...setupOrders(viewFor(state, state.side), seed)).state;

function setUp(scenario, seed) {
  let state = newGame(scenario, seed);
  while (state.turn === 0) state = step(state, seed);
  return state;
}

test.each(Object.values(STANDARD_SCENARIOS))(
  '$name: in each period, each side is offered legal forces that spend its money',
  (base) => {
    for (const period of base.periods) {
      const first = newGame({ ...base, period }, 1);
      for (const state of [first, step(first, 1)]) {
        const forces = suggestedForces(viewFor(state, state.side));
        const { groups, mostUnits } = base.sides[state.side];
        expect(forces.length).toBeGreaterThanOrEqual(3);
        for (const { order } of forces) {
          expect(refusal(state, order)).toBeNull();
          const unspent = groups.map(({ budget }, n) => budget - groupCost(state.scenario, order, n));
          if (order.units.length !== mostUnits) expect(Math.max(...unspent)).toBeLessThan(4);
        }
      }
      expect(setupOrders(viewFor(setUp({ ...base, period }, 2), 'rust'), 2)).toEqual([]);
    }
  },
);

test('purchases vary with the seed, and the same seed gives the same one', () => {
  const view = viewFor(newGame({ ...STANDARD_SCENARIOS['delaying-action'], period: 'G' }, 1), 'cobalt');
  const bought = (seed) =>
    setupOrders(view, seed)[0]
      .units.map(({ type }) => type)
      .sort()
      .join();
  expect(new Set(Array.from({ length: 12 }, (_, seed) => bought(seed))).size).toBeGreaterThan(6);
  expect(bought(3)).toBe(bought(3));
});

test('Blockbuster’s garrison hides in the City, one to a hex, behind all of its minefields', () => {
  const { units, mines, scenario } = setUp(STANDARD_SCENARIOS.blockbuster, 1);
  const hexes = units.map(({ hex }) => hex);
  const fromCity = ({ hex }) => Math.min(...scenario.map.places.City.map((other) => distance(hex, other)));
  expect(units.filter((unit) => !unit.faceDown)).toEqual([]);
  expect(units.filter((unit) => fromCity(unit) === 0).length).toBeGreaterThan(units.length / 2);
  expect(new Set([...hexes, ...mines.map(({ hex }) => hex)]).size).toBe(units.length + 15);
  expect(Math.max(...mines.map(fromCity))).toBeLessThanOrEqual(4);
});
