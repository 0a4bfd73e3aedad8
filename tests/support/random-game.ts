import { randomAt } from '../../src/engine/dice.ts';
import { act, activeSide, legalOrders, newGame, viewFor, type Scenario } from '../../src/index.ts';

/** Plays legal orders at random, never conceding, and yields each with what came of it. */
export function* randomGame(scenario: Scenario, seed: number) {
  let state = newGame(scenario, seed);
  for (let step = 0, side; (side = activeSide(state)); step++) {
    const orders = legalOrders(viewFor(state, side)).filter((order) => order.type !== 'concede');
    if (orders.length === 0) throw new Error(`Dead end in ${state.phase}, turn ${state.turn}, seed ${seed}.`);
    const order = orders[Math.floor(randomAt(~seed, step) * orders.length)];
    const result = act(state, order);
    if (!result.ok)
      throw new Error(`${JSON.stringify(order)} was offered and refused: ${result.error.message}`);
    yield { before: state, order, ...result.value };
    state = result.value.state;
  }
}
