import { refuse, type Refusal } from '../../../core/result.ts';
import { union, whyMisshapen, type UnionShape } from '../../../core/shape.ts';
import { ORDER_FIELDS, type Order } from './orders.ts';

export const ORDER_SHAPE: UnionShape<Order> = union('type', ORDER_FIELDS);

export function checkShape(order: unknown): Refusal | null {
  const reason = whyMisshapen(ORDER_SHAPE, order);
  return reason === null ? null : refuse('bad-order', '4.1', reason);
}

/** A copy without the extra keys, at any depth, that `act` ignores and a file may not hold. */
export const bareOrder = (order: Order): Order => ORDER_SHAPE.bare(order);
