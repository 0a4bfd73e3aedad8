import type { Refusal } from '../../../core/result.ts';
import type { Side } from '../../../core/sides.ts';
import { applyEvent } from './apply.ts';
import type { GameEvent } from './events.ts';
import type { OrderOf, OrderType } from './orders.ts';
import type { GameState, KnownState, Phase } from './state.ts';

/** An order being carried out: a state that may be changed, and the events so far. */
export interface Resolution {
  readonly state: GameState;
  readonly events: GameEvent[];
}

export interface OrderRule<T extends OrderType> {
  /** When it may be given, and the rule that says so. */
  readonly phases: readonly Phase[];
  readonly rule: string;
  /** Sees no dice, and no secret but the active side's, so it can run on that side's View. */
  check(state: KnownState, order: OrderOf<T>): Refusal | null;
  /** Runs only after `check` has passed, and changes the state only through `emit`. */
  resolve(resolution: Resolution, order: OrderOf<T>): void;
}

export function emit(resolution: Resolution, event: GameEvent): void {
  resolution.events.push(event);
  applyEvent(resolution.state, event);
}

export function passTo(resolution: Resolution, side: Side): void {
  if (resolution.state.side !== side) emit(resolution, { type: 'PlayPassed', side });
}

export function beginPhase(resolution: Resolution, phase: Phase): void {
  emit(resolution, { type: 'PhaseBegan', phase });
}
