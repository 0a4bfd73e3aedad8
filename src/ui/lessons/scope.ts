import type { Lesson } from '../../match/lesson.ts';
import type { Course } from '../../store/lessons.ts';
import type { GameScreen } from '../screen.ts';
import type { LessonParts } from './parts.ts';

/** All that the lesson screens work from, for one game. */
export interface LessonScope {
  readonly screen: GameScreen;
  readonly parts: LessonParts;
  readonly course: Course;
  /** The game as addresses name it. They name none for the front door. */
  readonly gameId: string | undefined;
}

export interface LessonProps {
  readonly scope: LessonScope;
  readonly lesson: Lesson;
}
