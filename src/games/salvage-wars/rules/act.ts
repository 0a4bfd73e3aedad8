import { fail, ok, refuse, type Checked, type Refusal } from '../../../core/result.ts';
import { listOf } from '../../../core/text.ts';
import { attack } from './combat/attack.ts';
import { launch } from './combat/missiles.ts';
import type { GameEvent } from './events.ts';
import { cancelJob, openJob, payJob } from './factory/jobs.ts';
import { move } from './movement/move.ts';
import { dropWreck, loadRp, pickUp, tow, unloadChit, unloadRp } from './movement/salvage.ts';
import { checkShape } from './order-shape.ts';
import type { Order, OrderOf, OrderType } from './orders.ts';
import { reprogram } from './programs.ts';
import type { OrderRule, Resolution } from './resolution.ts';
import { placeChit } from './setup/chits.ts';
import { placeBcpc } from './setup/complexes.ts';
import { deploy } from './setup/deployment.ts';
import { chooseEdge } from './setup/edge.ts';
import { purchase } from './setup/purchase.ts';
import { copyState, type GameState, type KnownState } from './state.ts';
import { endPhase, scrap } from './turn.ts';
import { concede } from './victory.ts';
import { PHASE_NAMES } from './wording.ts';

const RULES: { readonly [T in OrderType]: OrderRule<T> } = {
  placeChit,
  chooseEdge,
  purchase,
  placeBcpc,
  deploy,
  scrap,
  openJob,
  payJob,
  cancelJob,
  reprogram,
  move,
  pickUp,
  tow,
  dropWreck,
  unloadChit,
  loadRp,
  unloadRp,
  launch,
  attack,
  endPhase,
  concede,
};

function check<T extends OrderType>(state: KnownState, order: OrderOf<T> & { type: T }): Refusal | null {
  const rule = RULES[order.type as T];
  if (state.phase === 'over') return refuse('game-over', '9.1', 'The game is over.');
  if (rule.phases.includes(state.phase)) return rule.check(state, order);
  const phases = listOf(
    rule.phases.map((phase) => PHASE_NAMES[phase]),
    'or',
  );
  return refuse(
    'wrong-phase',
    rule.rule,
    `That is done in the ${phases} phase, and this is the ${PHASE_NAMES[state.phase]} phase.`,
  );
}

function resolve<T extends OrderType>(state: GameState, order: OrderOf<T> & { type: T }): GameEvent[] {
  const play: Resolution = { state, events: [] };
  RULES[order.type as T].resolve(play, order);
  return play.events;
}

/** Why `act` would refuse an order, or null. It gives the same answer on the active side's View as on the state. */
export function checkOrder(state: KnownState, order: Order): Refusal | null {
  return checkShape(order) ?? check(state, order);
}

/** Carries out an order of the active side. The state that is passed in never changes. */
export function act(state: GameState, order: Order): Checked<{ state: GameState; events: GameEvent[] }> {
  const refusal = checkOrder(state, order);
  if (refusal) return fail(refusal);
  const next = copyState(state);
  return ok({ state: next, events: resolve(next, order) });
}

/** `act` for a search, on a copy that it owns. A refused order still changes nothing. */
export function actInPlace(state: GameState, order: Order): Checked<GameEvent[]> {
  const refusal = checkOrder(state, order);
  return refusal ? fail(refusal) : ok(resolve(state, order));
}
