import type { Picture } from '../../board/scene.ts';
import type { GameTypes } from '../../core/rules.ts';
import type { Hex } from '../../hex/coords.ts';
import type { Lesson } from '../../match/lesson.ts';
import type { Session } from '../../store/session.ts';

/** The next thing to press on the way to an order. */
export interface Cue {
  readonly text: string;
  readonly hex?: Hex;
  /** The `data-cue` keys of some controls. The first that is on screen gets the ring, and the later ones lead to it. */
  readonly controls?: readonly string[];
}

/** What a game gives the lesson screens. */
export interface LessonParts<T extends GameTypes = GameTypes, Selection = unknown> {
  /** In the order in which they are best taken. */
  readonly lessons: readonly Lesson<T>[];
  /** One sentence for the list, on what the enemy and the dice do. */
  readonly conditions: string;
  /** The piece that stands for a lesson in the list. */
  emblem(lesson: Lesson<T>): Picture;
  cue(view: T['view'], selection: Selection, order: T['order']): Cue;
  /** Lets go of the pieces, once the coach has given an order for the learner. */
  deselect(session: Pick<Session<T, Selection>, 'changeSelection'>): void;
  /** Starts a game against the computer, which the last lesson offers. */
  playComputer(): void;
}
