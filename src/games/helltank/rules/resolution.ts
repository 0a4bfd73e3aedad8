import { nextRoll } from '../../../core/dice.ts';
import type { Refusal } from '../../../core/result.ts';
import { applyEvent } from './apply.ts';
import type { GameEvent } from './events.ts';
import type { OrderOf, OrderType } from './orders.ts';
import type { Piece, Unit } from './pieces.ts';
import type { GameState, KnownState, Phase } from './state.ts';

/** An order being carried out: a state that may be changed, and the events so far. */
export interface Resolution {
  readonly state: GameState;
  readonly events: GameEvent[];
}

export interface OrderRule<T extends OrderType> {
  readonly phases: readonly Phase[];
  /** Sees no dice, and no secret but the active side's, so it gives the same answer on that side's View. */
  check(state: KnownState, order: OrderOf<T>): Refusal | null;
  /** Runs only after `check` has passed, and changes the state only through `emit`. */
  resolve(resolution: Resolution, order: OrderOf<T>): void;
}

export function emit(resolution: Resolution, event: GameEvent): void {
  resolution.events.push(event);
  applyEvent(resolution.state, event);
}

/** The next roll, or one `ahead` of it. It is used up when the event that carries it is applied. */
export const rollAt = (state: GameState, ahead = 0): number =>
  state.dice[state.draws + ahead] ?? nextRoll(state, ahead);

/** Whichever order comes first begins a unit's execution. */
export function beginExecution(resolution: Resolution, { id, side }: Piece): void {
  if (resolution.state.executing === null) emit(resolution, { type: 'ExecutionBegan', side, id });
}

/** 13.6 */
export function turnUp(resolution: Resolution, unit: Unit): void {
  if (unit.faceDown) emit(resolution, { type: 'TurnedUp', unit: { ...unit, faceDown: false } });
}
