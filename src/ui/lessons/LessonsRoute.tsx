import type { ReactNode } from 'react';
import { LESSONS } from '../../games/salvage-wars/content/lessons/lessons.ts';
import { LessonList } from './LessonList.tsx';
import { LessonScreen } from './LessonScreen.tsx';
import './lessons.css';

/** `#/lessons/ID` is a lesson, and anything else under `#/lessons` is their list. */
export default function LessonsRoute({ id }: { id: string }): ReactNode {
  const lesson = LESSONS.find((other) => other.id === id);
  return lesson ? <LessonScreen key={id} lesson={lesson} /> : <LessonList />;
}
