import { drawOrder, type Luck } from '../../../core/luck.ts';
import { legalOrders } from '../rules/legal-orders.ts';
import type { Order } from '../rules/orders.ts';
import type { View } from '../rules/view.ts';

/** A legal order. It never concedes. */
export function randomOrders(view: View, luck: Luck): Order[] {
  // Every unit enters on an edge, and most would walk straight off again.
  const barred = (type: Order['type']): boolean => type === 'concede' || (type === 'exit' && luck() > 0.1);
  return drawOrder(legalOrders(view), luck, barred);
}
