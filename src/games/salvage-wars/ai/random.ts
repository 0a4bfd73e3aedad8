import { nextDraw, randomAt } from '../../../core/dice.ts';
import { SIDES } from '../../../core/sides.ts';
import { legalOrders } from '../rules/legal-orders.ts';
import { unitsOf } from '../rules/lookup.ts';
import { reachOf } from '../rules/movement/reach.ts';
import { salvageOptions } from '../rules/movement/salvage.ts';
import type { Order } from '../rules/orders.ts';
import { SETUP_PHASES, TURN_PHASES, type Phase } from '../rules/state.ts';
import { viewFor, type View } from '../rules/view.ts';
import { give, newPlan } from './order-plan.ts';

const PHASES: readonly Phase[] = [...SETUP_PHASES, ...TURN_PHASES];

/** Legal orders drawn at random, with one for each BOPPER in the move phase. It never concedes. */
export function randomOrders(view: View, seed: number): Order[] {
  const planned = newPlan(view);
  const { state } = planned;
  // It has no memory, so it takes a fresh stream of draws for each moment of the game.
  const moment = [
    view.turn,
    SIDES.indexOf(view.side),
    PHASES.indexOf(view.phase),
    view.serial,
    Object.keys(view.sites).length,
  ];
  const stream = moment.reduce((mixed, part) => Math.floor(randomAt(mixed, part) * 2 ** 31), seed);
  let draws = 0;
  const draw = (orders: readonly Order[]): Order => nextDraw({ seed: stream, draws: draws++ }, orders);
  if (view.phase === 'move') {
    for (const unit of unitsOf(state, state.side).filter(({ steps, pickedUp }) => steps === 0 && !pickedUp)) {
      const moves = reachOf(state, unit).map(({ path }): Order => ({ type: 'move', unit: unit.id, path }));
      const options = [...moves, ...salvageOptions(state, unit)];
      if (options.length > 0) give(planned, draw(options));
      if (planned.uncertain) return planned.orders;
    }
    give(planned, { type: 'endPhase' });
  }
  while (!planned.uncertain && state.phase === view.phase && state.side === view.side)
    give(planned, draw(legalOrders(viewFor(state, state.side)).filter(({ type }) => type !== 'concede')));
  return planned.orders;
}
