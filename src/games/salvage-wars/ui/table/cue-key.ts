import type { Order } from '../../rules/orders.ts';

/** The `data-cue` of the button that gives an order, by which a lesson's coach points at it. */
export function cueKey(order: Order): string {
  switch (order.type) {
    case 'openJob': {
      const { complex, job } = order;
      return `openJob ${complex} ${job.kind === 'build' ? job.type : job.kind === 'process' ? job.item : job.kind}`;
    }
    case 'payJob':
      return `payJob ${order.job}`;
    case 'pickUp':
      return `pickUp ${order.chit ?? 'site'}`;
    case 'tow':
      return `tow ${order.wreck}`;
    default:
      return order.type;
  }
}
