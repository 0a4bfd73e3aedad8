import { nextDraw } from '../../../../core/dice.ts';
import type { Order } from '../../rules/orders.ts';
import type { Programs } from '../../rules/pieces.ts';
import type { View } from '../../rules/view.ts';
import { purchaseBy, RECIPES } from './forces.ts';
import { setupOrders } from './setup-orders.ts';

const SOUND_PROGRAMS: readonly Programs[] = [
  RECIPES.balanced.programs,
  { BB: 'JB', JB: 'BB', RB: 'RB', LB: 'SB' },
  { BB: 'JB', JB: 'JB', RB: 'SB', LB: 'RB' },
  { BB: 'BB', JB: 'JB', RB: 'SB', LB: 'LB' },
];

/** `setupOrders` on a person's behalf. The seed varies the programs, or each player could tell the other's from their own. */
export function setupOrdersForPerson(view: View, seed: number): Order[] {
  if (view.phase !== 'purchase') return setupOrders(view);
  const programs = nextDraw({ seed, draws: view.side === 'rust' ? 0 : 1 }, SOUND_PROGRAMS);
  return [purchaseBy(view, { ...RECIPES.balanced, programs })];
}
