import type { GameTypes } from '../core/rules.ts';
import type { Side } from '../core/sides.ts';
import type { Hex } from '../hex/coords.ts';

/** The side that the learner plays in every lesson. */
export const LEARNER = 'rust' satisfies Side;

/** What a step asks of the learner. Both functions get the learner's View. */
export interface LessonTask<T extends GameTypes = GameTypes> {
  /** The next order toward it, or null if there is none. The coach points at whatever gives this order. */
  order(this: void, view: T['view']): T['order'] | null;
  /** `events` are those since the step began. */
  done(this: void, view: T['view'], events: readonly T['seen'][]): boolean;
}

export interface LessonStep<T extends GameTypes = GameTypes> extends LessonTask<T> {
  readonly text: string;
  readonly rule: string;
}

/** Plays the other side. */
export interface LessonScript<T extends GameTypes = GameTypes> {
  /** It is asked at each decision of that side, in the learner's turn too, and gets that side's View. */
  order(view: T['view']): T['order'];
  /** The screen then says that the side passes. */
  readonly onlyPasses: boolean;
}

export interface Lesson<T extends GameTypes = GameTypes> {
  /** Part of its address, and of the key of its saved progress. */
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  /** The middle of the action. */
  readonly centre: Hex;
  readonly scenario: T['scenario'];
  readonly seed: number;
  readonly script: LessonScript<T>;
  readonly steps: readonly LessonStep<T>[];
  /** A learner who needs more orders than this for a step, the script's included, has left the lesson's path. */
  readonly mostOrdersInAStep: number;
  readonly closing: string;
}
