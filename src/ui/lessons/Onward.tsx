import type { ReactNode } from 'react';
import { PATHS } from '../paths.ts';
import type { LessonProps } from './scope.ts';

/** The coach's own buttons have just gone, and the keyboard's focus must not go with them. */
const takeFocus = (link: HTMLElement | null): void => link?.focus();

/** Where to go once a lesson is done. */
export function Onward({ scope: { parts, gameId }, lesson }: LessonProps): ReactNode {
  const next = parts.lessons[parts.lessons.indexOf(lesson) + 1];
  return (
    <>
      <a className="button" href={PATHS.lessonList(gameId)}>
        All lessons
      </a>
      {next ? (
        <a ref={takeFocus} className="button primary" href={PATHS.lesson(next.id, gameId)}>
          Next: {next.title}
        </a>
      ) : (
        <button className="primary" data-autofocus onClick={() => parts.playComputer()}>
          Play the computer
        </button>
      )}
    </>
  );
}
