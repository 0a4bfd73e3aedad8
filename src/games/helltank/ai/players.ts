import { seesSecretsOf, SIDE_NAMES, type Side } from '../../../core/sides.ts';
import { OPPONENTS } from '../content/opponents.ts';
import type { Order } from '../rules/orders.ts';
import { activeSide, isSetup } from '../rules/state.ts';
import { viewFor, type View } from '../rules/view.ts';
import { outlookOf, type Outlook } from './judge/outlook.ts';
import { luckAt } from './luck.ts';
import { chooseExecution } from './plan/choose-execution.ts';
import { chooseDodge, chooseOpFire } from './plan/replies.ts';
import { randomOrders } from './random.ts';
import { setupOrders } from './setup.ts';
import { STYLES } from './style.ts';

export const PLAYER_NAMES = Object.freeze([...OPPONENTS.map(({ id }) => id), 'random'] as const);
export type PlayerName = (typeof PLAYER_NAMES)[number];

/** A side's own View, so that even a View of everything gives no secret away. */
export function ownView(view: View, side: Side): View {
  if (view.viewer === side) return view;
  if (seesSecretsOf(view.viewer, side)) return viewFor(view, side);
  throw new RangeError(`It is ${SIDE_NAMES[side]}’s decision, and this is not ${SIDE_NAMES[side]}’s View.`);
}

function ordersInPlay(outlook: Outlook): Order[] {
  const { pause } = outlook.view;
  if (!pause) return chooseExecution(outlook).orders;
  return [pause.kind === 'opFire' ? chooseOpFire(outlook) : chooseDodge(outlook, pause.firer)];
}

/**
 * A computer player's next orders for the side that must decide, all accepted in sequence; none once the game is over.
 * The run stops where a roll or a pause could change the plan, so ask again until play passes.
 */
export function nextOrders(view: View, player: PlayerName, seed: number): Order[] {
  if (!PLAYER_NAMES.includes(player))
    throw new RangeError(`There is no computer player "${player}". Choose from: ${PLAYER_NAMES.join(', ')}.`);
  const side = activeSide(view);
  if (!side) return [];
  const own = ownView(view, side);
  if (player === 'random') return randomOrders(own, luckAt(own, seed));
  if (isSetup(own.phase)) return setupOrders(own, seed, STYLES[player].taste);
  return ordersInPlay(outlookOf(own, side, STYLES[player], seed));
}
