import { seesSecretsOf, SIDE_NAMES } from '../../../core/sides.ts';
import type { Order } from '../rules/orders.ts';
import { viewFor, type View } from '../rules/view.ts';
import { ordersInStyle } from './play.ts';
import { PLAYER_NAMES, type PlayerName } from './player-names.ts';
import { randomOrders } from './random.ts';
import { styleOf } from './style.ts';

export type { PlayerName } from './player-names.ts';

/** The active side's own View, so that even a View of everything gives no secret away. */
export function ownView(view: View): View {
  if (view.viewer === view.side) return view;
  if (seesSecretsOf(view.viewer, view.side)) return viewFor(view, view.side);
  throw new RangeError(
    `It is ${SIDE_NAMES[view.side]}’s decision, and this is not ${SIDE_NAMES[view.side]}’s View.`,
  );
}

/**
 * A computer player's next orders for the active side, all accepted in sequence; none once the game is over.
 * The run stops where a roll could change the plan, so ask again until play passes.
 */
export function nextOrders(view: View, player: PlayerName, seed: number): Order[] {
  if (!PLAYER_NAMES.includes(player))
    throw new RangeError(`There is no computer player "${player}". Choose from: ${PLAYER_NAMES.join(', ')}.`);
  if (view.phase === 'over') return [];
  const own = ownView(view);
  if (player === 'random') return randomOrders(own, seed);
  return ordersInStyle(own, styleOf(player, own.scenario), seed);
}
