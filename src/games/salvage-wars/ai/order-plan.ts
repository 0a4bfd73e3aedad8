import { actInPlace } from '../rules/act.ts';
import { imagine } from '../rules/imagine.ts';
import type { Order } from '../rules/orders.ts';
import type { GameState } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { undoBarrier } from '../rules/visibility.ts';

/** Orders being planned, and the position that they lead to. Its dice and the enemy's secrets are made up. */
export interface OrderPlan {
  readonly state: GameState;
  readonly orders: Order[];
  /** An order has rolled, drawn or passed play, so the real game may differ from here on. */
  uncertain: boolean;
}

export const newPlan = (view: View): OrderPlan => ({
  state: imagine(view, {}, 0),
  orders: [],
  uncertain: false,
});

/** Adds an order if the rules accept it, and says whether they did. */
export function give(planned: OrderPlan, order: Order): boolean {
  const result = actInPlace(planned.state, order);
  if (!result.ok) return false;
  planned.orders.push(order);
  planned.uncertain ||= undoBarrier(result.value) !== null;
  return true;
}
