import { randomAt } from '../../src/core/dice.ts';
import {
  act,
  activeSide,
  legalOrders,
  newGame,
  viewFor,
  type Order,
  type Scenario,
  type View,
} from '../../src/index.ts';

const evenly = (orders: Order[], _view: View, chance: number) => orders[Math.floor(chance * orders.length)];

/** Plays legal orders at random, never conceding, and yields each with what came of it. */
export function* randomGame(scenario: Scenario, seed: number, choose = evenly) {
  let state = newGame(scenario, seed);
  for (let step = 0, side; (side = activeSide(state)); step++) {
    const view = viewFor(state, side);
    const orders = legalOrders(view).filter((order) => order.type !== 'concede');
    if (orders.length === 0) throw new Error(`Dead end in ${state.phase}, turn ${state.turn}, seed ${seed}.`);
    const order = choose(orders, view, randomAt(~seed, step));
    const result = act(state, order);
    if (!result.ok)
      throw new Error(`${JSON.stringify(order)} was offered and refused: ${result.error.message}`);
    yield { before: state, order, ...result.value };
    state = result.value.state;
  }
}
