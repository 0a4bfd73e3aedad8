import type { Refusal } from '../../../core/result.ts';
import type { Side } from '../../../core/sides.ts';
import { applyEvent } from './apply.ts';
import type { GameEvent } from './events.ts';
import type { OrderOf, OrderType } from './orders.ts';
import type { GameState, Phase, Position } from './state.ts';

/** An order being carried out: a state that may be changed, and the events so far. */
export interface Play {
  readonly state: GameState;
  readonly events: GameEvent[];
}

export interface OrderRule<T extends OrderType> {
  /** When it may be given, and the rule that says so. */
  readonly phases: readonly Phase[];
  readonly rule: string;
  /** Sees no dice, and no secret but the active side's, so it can run on that side's View. */
  check(position: Position, order: OrderOf<T>): Refusal | null;
  /** Runs only after `check` has passed, and changes the state only through `emit`. */
  resolve(play: Play, order: OrderOf<T>): void;
}

export function emit(play: Play, event: GameEvent): void {
  play.events.push(event);
  applyEvent(play.state, event);
}

export function passTo(play: Play, side: Side): void {
  if (play.state.side !== side) emit(play, { type: 'PlayPassed', side });
}

export function beginPhase(play: Play, phase: Phase): void {
  emit(play, { type: 'PhaseBegan', phase });
}
