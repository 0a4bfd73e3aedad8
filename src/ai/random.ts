import { nextDraw } from '../engine/dice.ts';
import { legalOrders } from '../engine/legal-orders.ts';
import { unitsOf } from '../engine/lookup.ts';
import { reachOf } from '../engine/movement/reach.ts';
import { salvageOptions } from '../engine/movement/salvage.ts';
import type { Order } from '../engine/orders.ts';
import { viewFor, type View } from '../engine/view.ts';
import { draftOf, give } from './draft.ts';

/** Legal orders drawn at random, with one for each BOPPER in the move phase. It never concedes. */
export function randomOrders(view: View, seed: number): Order[] {
  const draft = draftOf(view);
  const { state } = draft;
  // It has no memory, so its place in the stream of draws comes from what has happened.
  let draws =
    ((view.turn * 2 + (view.side === 'rust' ? 0 : 1)) * 1009 + view.serial + Object.keys(view.sites).length) *
      1013 +
    view.phase.length * 101;
  const draw = (orders: readonly Order[]): Order => nextDraw({ seed, draws: draws++ }, orders);
  if (view.phase === 'move') {
    for (const unit of unitsOf(state, state.side).filter(({ steps, pickedUp }) => steps === 0 && !pickedUp)) {
      const moves = reachOf(state, unit).map(({ path }): Order => ({ type: 'move', unit: unit.id, path }));
      const options = [...moves, ...salvageOptions(state, unit)];
      if (options.length > 0) give(draft, draw(options));
      if (draft.uncertain) return draft.orders;
    }
    give(draft, { type: 'endPhase' });
  }
  while (!draft.uncertain && state.phase === view.phase && state.side === view.side)
    give(draft, draw(legalOrders(viewFor(state, state.side)).filter(({ type }) => type !== 'concede')));
  return draft.orders;
}
