import type { Order } from '../rules/orders.ts';
import type { View } from '../rules/view.ts';
import { luckAt } from './luck.ts';
import { deploymentOrders } from './setup/deployment.ts';
import { choosePurchase } from './setup/purchase.ts';

export { suggestedForces, type SuggestedForce } from './setup/forces.ts';

/** Finishes the active side's step of set-up, from that side's View. It gives no order once play has begun. */
export function setupOrders(view: View, seed = 0, taste = 0.1): Order[] {
  const luck = luckAt(view, seed);
  if (view.phase === 'purchase') return [choosePurchase(view, luck, taste)];
  return view.phase === 'deploy' ? deploymentOrders(view, luck) : [];
}
