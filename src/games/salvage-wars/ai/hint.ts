import type { Hex } from '../../../hex/coords.ts';
import type { Order } from '../rules/orders.ts';
import type { View } from '../rules/view.ts';
import { explainOrder } from './hints/explain-order.ts';
import { moveHint } from './hints/move-hint.ts';
import { ordersInStyle } from './play.ts';
import { ownView } from './players.ts';
import { styleOf } from './style.ts';

/** One thing worth doing now. */
export interface Hint {
  /** Accepted in sequence. Empty only once the game is over. */
  readonly orders: Order[];
  /** One line, in a player's words. */
  readonly reason: string;
  /** Where to look on the map. */
  readonly hexes: Hex[];
}

/** What a good player would do next for the active side. Following hint after hint plays a whole turn. */
export function hintFor(seen: View, seed = 0): Hint {
  if (seen.phase === 'over') return { orders: [], reason: 'The game is over.', hexes: [] };
  const view = ownView(seen);
  const style = styleOf('hard', view.scenario);
  if (view.phase === 'move') return moveHint(view, style);
  const [first = { type: 'endPhase' }, ...rest] = ordersInStyle(
    view,
    style,
    view.phase === 'purchase' ? seed : 0,
  );
  if (first.type !== 'deploy') return { orders: [first], ...explainOrder(view, first) };
  const orders = [first, ...rest].filter((order) => order.type === 'deploy');
  return {
    orders,
    reason: explainOrder(view, first).reason,
    hexes: [...new Set(orders.map(({ hex }) => hex))],
  };
}
