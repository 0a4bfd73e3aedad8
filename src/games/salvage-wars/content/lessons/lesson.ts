import { seedRolling } from '../../../../core/dice.ts';
import { frozen } from '../../../../core/frozen.ts';
import type { Hex } from '../../../../hex/coords.ts';
import type { SeenEvent } from '../../rules/events.ts';
import type { Order } from '../../rules/orders.ts';
import type { UnitType } from '../../rules/pieces.ts';
import type { PreparedPosition } from '../../rules/prepared/format.ts';
import type { Scenario } from '../../rules/scenario.ts';
import type { View } from '../../rules/view.ts';
import { STANDARD_SCENARIOS } from '../scenarios.ts';

/** What a step asks of the learner, who plays Rust. */
export interface Task {
  /** The next order toward it, or null if there is none. The coach points at whatever gives this order. */
  readonly order: (view: View) => Order | null;
  /** `events` are those since the step began. */
  readonly done: (view: View, events: readonly SeenEvent[]) => boolean;
}

export interface Step extends Task {
  readonly text: string;
  readonly rule: string;
}

export interface Lesson {
  /** Part of its address, and the key of its saved progress. */
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  /** The piece that stands for it in the list. */
  readonly emblem: UnitType | 'BCPC';
  /** The middle of the action. */
  readonly centre: Hex;
  readonly scenario: Scenario;
  readonly seed: number;
  readonly steps: readonly Step[];
  readonly closing: string;
}

interface Draft extends Omit<Lesson, 'scenario' | 'seed'> {
  readonly position: Omit<PreparedPosition, 'first' | 'side'>;
  /** The first rolls, which the texts take for granted. */
  readonly dice: readonly number[];
}

export function lesson({ position, dice, ...draft }: Draft): Lesson {
  const scenario: Scenario = frozen({
    ...STANDARD_SCENARIOS.basic,
    id: `lesson-${draft.id}`,
    name: draft.title,
    briefing: draft.summary,
    lastTurn: null,
    position: { ...position, first: 'rust', side: 'rust' },
  });
  return { ...draft, scenario, seed: seedRolling(dice) };
}

export const step = (rule: string, text: string, task: Task): Step => ({ rule, text, ...task });

export const RUST_BCPC = { side: 'rust', grade: 'inferior', hex: '2029' } as const;
export const COBALT_BCPC = { side: 'cobalt', grade: 'inferior', hex: '1911' } as const;
