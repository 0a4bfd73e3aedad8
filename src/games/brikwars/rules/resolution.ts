import { randomAt } from '../../../core/dice.ts';
import type { Refusal } from '../../../core/result.ts';
import { applyEvent } from './apply.ts';
import type { Blast } from './combat/explosions.ts';
import { printDice, type Dice } from './dice.ts';
import type { GameEvent, Roll } from './events.ts';
import type { OrderOf, OrderType } from './orders.ts';
import type { GameState, KnownState, Phase } from './state.ts';

/** An order being carried out: a state that may be changed, and the events so far. */
export interface Resolution {
  readonly state: GameState;
  readonly events: GameEvent[];
  /** Dice that have been rolled for the next event, which must carry them. */
  rolled: number;
  /** Explosions that harm has set off. `settle` has them go off in turn. */
  readonly blasts: Blast[];
}

export interface OrderRule<T extends OrderType> {
  readonly phases: readonly Phase[];
  /** Sees no dice, so it gives the same answer on a View. */
  check(state: KnownState, order: OrderOf<T>): Refusal | null;
  /** Runs only after `check` has passed, and changes the state only through `emit`. */
  resolve(resolution: Resolution, order: OrderOf<T>): void;
}

export const resolutionOf = (state: GameState): Resolution => ({ state, events: [], rolled: 0, blasts: [] });

export function emit(resolution: Resolution, event: GameEvent): void {
  resolution.events.push(event);
  resolution.rolled = 0;
  applyEvent(resolution.state, event);
}

/** A prepared face that the die lacks counts as its highest. */
export function rollDie(resolution: Resolution, faces: number): number {
  const { seed, draws, dice } = resolution.state;
  const draw = draws + resolution.rolled++;
  return Math.min(faces, dice[draw] ?? 1 + Math.floor(randomAt(seed, draw) * faces));
}

const printed = new WeakMap<Dice, string>();

export function roll(resolution: Resolution, dice: Dice): Roll {
  const faces = dice.faces.map((die) => rollDie(resolution, die));
  let text = printed.get(dice);
  if (text === undefined) printed.set(dice, (text = printDice(dice)));
  return { formula: text, faces, total: faces.reduce((total, face) => total + face, dice.plus) };
}

/** A flat number is never all ones. */
export const isAllOnes = ({ faces }: Roll): boolean => faces.length > 0 && faces.every((face) => face === 1);
