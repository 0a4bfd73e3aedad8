import { best } from '../../../core/best.ts';
import { legalOrders } from '../rules/legal-orders.ts';
import type { Order } from '../rules/orders.ts';
import type { View } from '../rules/view.ts';
import type { Luck } from './luck.ts';

/** A legal order. It draws a kind of order first, or the many moves would crowd out all else. It never concedes. */
export function randomOrders(view: View, luck: Luck): Order[] {
  const orders = legalOrders(view);
  // Every unit enters on an edge, and most would walk straight off again.
  const barred = (type: Order['type']): boolean => type === 'concede' || (type === 'exit' && luck() > 0.1);
  const kind = best(new Set(orders.map(({ type }) => type)), (type) => (barred(type) ? -1 : luck()));
  const choices = orders.filter(({ type }) => type === kind);
  const at = Math.floor(luck() * choices.length);
  return choices.slice(at, at + 1);
}
