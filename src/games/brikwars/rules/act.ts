import { fail, ok, refuse, type Checked, type Refusal } from '../../../core/result.ts';
import { whyMisshapen } from '../../../core/shape.ts';
import { obey } from './brains/obey.ts';
import { addLine, eraseLines, instruct, winOver } from './brains/tampering.ts';
import { fight, fire, fireSquad } from './combat/attack-orders.ts';
import { bomb } from './combat/bombing.ts';
import type { GameEvent } from './events.ts';
import { jettison } from './movement/jettison.ts';
import { jump, move, turnOver } from './movement/move.ts';
import { ram } from './movement/ram.ts';
import { moveSquad } from './movement/squads.ts';
import { ORDER_SHAPE, type Order, type OrderOf, type OrderType } from './orders.ts';
import { resolutionOf, type OrderRule } from './resolution.ts';
import { autoDeploy } from './setup/auto-deploy.ts';
import { deploy, swap, whyUnfinished } from './setup/deployment.ts';
import { choose, endDeployment } from './setup/opening.ts';
import { copyState, type GameState, type KnownState, type Phase } from './state.ts';
import { beginTurn, endCombatPhase, endMovePhase } from './turn.ts';
import { concede, endIfDecided } from './victory.ts';

const endPhase: OrderRule<'endPhase'> = {
  phases: ['deploy', 'swap', 'move', 'combat'],
  check: (state) => (state.phase === 'deploy' ? whyUnfinished(state) : null),
  resolve(resolution) {
    const { phase, first } = resolution.state;
    if (phase === 'deploy') endDeployment(resolution);
    else if (phase === 'swap') beginTurn(resolution, 1, first);
    else if (phase === 'move') endMovePhase(resolution);
    else endCombatPhase(resolution);
  },
};

// prettier-ignore
const RULES: { readonly [T in OrderType]: OrderRule<T> } = {
  choose, deploy, autoDeploy, swap, endPhase,
  move, moveSquad, jump, ram, bomb, turnOver, jettison,
  fire, fight, fireSquad,
  obey, instruct, eraseLines, addLine, winOver,
  concede,
};

/** What each phase waits for, and the rule that says so. */
const AWAITED: Readonly<Record<Phase, readonly [rule: string, words: string]>> = {
  choose: ['5.1', 'The winner of the roll must first take the first turn or an edge.'],
  deploy: ['5.1', 'The deployment must be finished first.'],
  swap: ['5.1', 'Two models must first be swapped, or the swap passed up.'],
  move: ['5.2', 'That cannot be done in the Move phase.'],
  combat: ['5.2', 'That cannot be done in the Combat phase.'],
  over: ['5.2', 'The game is over.'],
};

function check<T extends OrderType>(state: KnownState, order: OrderOf<T> & { type: T }): Refusal | null {
  const rule = RULES[order.type as T];
  if (rule.phases.includes(state.phase)) return rule.check(state, order);
  return refuse(state.phase === 'over' ? 'game-over' : 'wrong-phase', ...AWAITED[state.phase]);
}

function resolve<T extends OrderType>(state: GameState, order: OrderOf<T> & { type: T }): GameEvent[] {
  const resolution = resolutionOf(state);
  RULES[order.type as T].resolve(resolution, order);
  endIfDecided(resolution);
  return resolution.events;
}

/** Why `act` would refuse an order, or null. It gives the same answer on a View as on the state. */
export function checkOrder(state: KnownState, order: Order): Refusal | null {
  const misfit = whyMisshapen(ORDER_SHAPE, order);
  return misfit ? refuse('bad-order', '5.2', misfit) : check(state, order);
}

/** `act` for a search, on a copy that it owns. A refused order still changes nothing. */
export function actInPlace(state: GameState, order: Order): Checked<GameEvent[]> {
  const refusal = checkOrder(state, order);
  return refusal ? fail(refusal) : ok(resolve(state, order));
}

/** Carries out an order of the active side. The state that is passed in never changes. */
export function act(state: GameState, order: Order): Checked<{ state: GameState; events: GameEvent[] }> {
  const next = copyState(state);
  const result = actInPlace(next, order);
  return result.ok ? ok({ state: next, events: result.value }) : result;
}
