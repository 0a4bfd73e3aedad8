import { drawOrder, luckOf } from '../../../core/luck.ts';
import { SIDES } from '../../../core/sides.ts';
import { sum } from '../../../core/sum.ts';
import { OPPONENTS } from '../content/opponents.ts';
import { actInPlace } from '../rules/act.ts';
import { legalOrders } from '../rules/legal-orders.ts';
import type { Order } from '../rules/orders.ts';
import { isSetup, PHASES, type GameState, type View } from '../rules/state.ts';
import type { Choice } from './outlook.ts';
import { planPhase } from './plan/phase.ts';
import { STYLES, type Style } from './style.ts';

export const PLAYER_NAMES = Object.freeze([...OPPONENTS.map(({ id }) => id), 'random'] as const);
export type PlayerName = (typeof PLAYER_NAMES)[number];

/** No one can foresee the table after one of these. */
const ENDS_A_RUN: readonly Order['type'][] = [
  'endPhase',
  'choose',
  'fire',
  'fight',
  'fireSquad',
  'bomb',
  'ram',
];

/** It tries its plan on a table of its own, whose dice are not the game's, and stops where one is rolled. */
function plannedOrders(view: View, style: Style, seed: number): Order[] {
  const table: GameState = { ...view, seed: 0, draws: 0, dice: [] };
  const run: Order[] = [];
  for (const { orders } of planPhase({ view: table, style, seed })) {
    for (const order of orders) {
      run.push(order);
      if (ENDS_A_RUN.includes(order.type) || !actInPlace(table, order).ok) return run;
      if (table.draws > 0 || table.outcome) return run;
    }
  }
  return run;
}

/** A legal order, though it seldom ends a phase while there is another. It never concedes. */
function randomOrders(view: View, seed: number): Order[] {
  const marks = sum(
    view.models,
    ({ moved, used, obeying }) => 1 + Number(moved) + used.length + obeying.length,
  );
  const luck = luckOf(seed, [view.turn, SIDES.indexOf(view.side), PHASES.indexOf(view.phase), marks]);
  // An instruction changes nothing that its luck depends on, so it would be given for ever.
  const orders = legalOrders(view).filter(({ type }) => type !== 'concede' && type !== 'instruct');
  return drawOrder(orders, luck, (type) => type === 'endPhase' && luck() > 0.3);
}

/** A computer player's next orders, all accepted in sequence, up to the next roll; none once the game is over. */
export function nextOrders(view: View, player: PlayerName, seed: number): Order[] {
  if (!PLAYER_NAMES.includes(player))
    throw new RangeError(`There is no computer player "${player}". Choose from: ${PLAYER_NAMES.join(', ')}.`);
  if (view.outcome) return [];
  if (player !== 'random') return plannedOrders(view, STYLES[player], seed);
  return isSetup(view.phase) ? plannedOrders(view, STYLES.easy, seed) : randomOrders(view, seed);
}

/** What `normal` would do first, and why. */
export function hintFor(view: View): Choice {
  const step = view.outcome ? undefined : planPhase({ view, style: STYLES.normal, seed: 0 }).next().value;
  return step ?? { orders: [], reason: 'The battle is over.', hexes: [] };
}
