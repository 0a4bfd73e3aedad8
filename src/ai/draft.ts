import { actInPlace } from '../engine/act.ts';
import { imagine, type Guesses } from '../engine/imagine.ts';
import type { Order } from '../engine/orders.ts';
import type { GameState } from '../engine/state.ts';
import type { View } from '../engine/view.ts';

/** Orders being planned, and the position that they lead to. Its dice and the enemy's secrets are made up. */
export interface Draft {
  readonly state: GameState;
  readonly orders: Order[];
}

export const draftOf = (view: View, guesses: Guesses = {}): Draft => ({
  state: imagine(view, guesses, 0),
  orders: [],
});

/** Adds an order if the rules accept it, and says whether they did. */
export function give(draft: Draft, order: Order): boolean {
  const { ok } = actInPlace(draft.state, order);
  if (ok) draft.orders.push(order);
  return ok;
}
