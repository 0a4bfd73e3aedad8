import { nextDraw } from '../../../../core/dice.ts';
import { sum } from '../../../../core/sum.ts';
import { gridOf } from '../../../../hex/grid.ts';
import type { Order } from '../../rules/orders.ts';
import { EDGES } from '../../rules/pieces.ts';
import { chitHexes } from '../../rules/setup/chits.ts';
import { bcpcHexes } from '../../rules/setup/complexes.ts';
import type { View } from '../../rules/view.ts';
import { setupOrders } from './setup-orders.ts';

/** Weighing a chit searches the map from each place for a BCPC. This is several times that work on the standard map. */
const MOST_WORK = 100_000;

/** The next chit, for either side. A server does this, so on a very large map it is placed at random and not weighed. */
export function autoChits(view: View): Order[] {
  if (view.phase !== 'chits') return [];
  const { scenario, sites } = view;
  const homes = sum(EDGES, (edge) => bcpcHexes(scenario, edge).length);
  if (homes * gridOf(scenario.map).cells.length <= MOST_WORK) return setupOrders(view);
  return [
    { type: 'placeChit', hex: nextDraw({ seed: 1, draws: Object.keys(sites).length }, chitHexes(view)) },
  ];
}
