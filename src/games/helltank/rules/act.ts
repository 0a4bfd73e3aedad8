import { fail, ok, refuse, type Checked, type Refusal } from '../../../core/result.ts';
import { whyMisshapen } from '../../../core/shape.ts';
import { dodge, fire } from './combat/fire.ts';
import { opFire } from './combat/op-fire.ts';
import type { GameEvent } from './events.ts';
import { evade } from './movement/evade.ts';
import { exit } from './movement/exit.ts';
import { move } from './movement/move.ts';
import { ORDER_SHAPE, type Order, type OrderOf, type OrderType } from './orders.ts';
import type { OrderRule, Resolution } from './resolution.ts';
import { deploy, endDeployment, layMine, liftMine } from './setup/deployment.ts';
import { purchase } from './setup/purchase.ts';
import { copyState, type GameState, type KnownState, type Phase } from './state.ts';
import { carryOn, done } from './turn.ts';
import { concede } from './victory.ts';

const RULES: { readonly [T in OrderType]: OrderRule<T> } = {
  purchase,
  deploy,
  layMine,
  liftMine,
  endDeployment,
  move,
  evade,
  fire,
  exit,
  done,
  opFire,
  dodge,
  concede,
};

/** What each phase waits for, and the rule that says so. */
const AWAITED: Readonly<Record<Phase, readonly [rule: string, words: string]>> = {
  purchase: ['13.1', 'A force must be bought first.'],
  deploy: ['13.2', 'The deployment must be finished first.'],
  execute: ['3.2', 'That cannot be done now: a unit must execute.'],
  opFire: ['6.1', 'A move is paused: OpFire must be taken or passed up first.'],
  evade: ['4.2', 'A shot is waiting: its targets must evade or stand first.'],
  over: ['13.5', 'The game is over.'],
};

function check<T extends OrderType>(state: KnownState, order: OrderOf<T> & { type: T }): Refusal | null {
  const rule = RULES[order.type as T];
  if (state.phase === 'over') return refuse('game-over', ...AWAITED.over);
  return rule.phases.includes(state.phase)
    ? rule.check(state, order)
    : refuse('wrong-phase', ...AWAITED[state.phase]);
}

function resolve<T extends OrderType>(state: GameState, order: OrderOf<T> & { type: T }): GameEvent[] {
  const resolution: Resolution = { state, events: [] };
  RULES[order.type as T].resolve(resolution, order);
  carryOn(resolution);
  return resolution.events;
}

/** Why `act` would refuse an order, or null. It gives the same answer on the active side's View as on the state. */
export function checkOrder(state: KnownState, order: Order): Refusal | null {
  const misfit = whyMisshapen(ORDER_SHAPE, order);
  return misfit ? refuse('bad-order', '3.2', misfit) : check(state, order);
}

/** Carries out an order of the active side. The state that is passed in never changes. */
export function act(state: GameState, order: Order): Checked<{ state: GameState; events: GameEvent[] }> {
  const next = copyState(state);
  const result = actInPlace(next, order);
  return result.ok ? ok({ state: next, events: result.value }) : result;
}

/** `act` for a search, on a copy that it owns. A refused order still changes nothing. */
export function actInPlace(state: GameState, order: Order): Checked<GameEvent[]> {
  const refusal = checkOrder(state, order);
  return refusal ? fail(refusal) : ok(resolve(state, order));
}
