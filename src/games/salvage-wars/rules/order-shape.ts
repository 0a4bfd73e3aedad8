import { refuse, type Refusal } from '../../../core/result.ts';
import { union, type UnionShape } from '../../../core/shape.ts';
import { ORDER_FIELDS, type Order } from './orders.ts';

export const ORDER_SHAPE: UnionShape<Order> = union('type', ORDER_FIELDS);

/** Orders also come from untyped programs, so the rules check each one's fields first. */
export function checkShape(order: unknown): Refusal | null {
  const field = ORDER_SHAPE.misfit(order);
  if (field === null) return null;
  const reason =
    field === 'type'
      ? `An order’s "type" must be one of: ${Object.keys(ORDER_FIELDS).join(', ')}.`
      : `The ${(order as Order).type} order has no valid "${field}".`;
  return refuse('bad-order', '4.1', reason);
}

/** A copy without the extra keys, at any depth, that `act` ignores and a file may not hold. */
export const bareOrder = (order: Order): Order => ORDER_SHAPE.bare(order);
