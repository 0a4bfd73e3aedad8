import type { ReactNode } from 'react';
import type { Lesson } from '../../content/lessons/lesson.ts';
import { LESSONS } from '../../content/lessons/lessons.ts';
import { quickStart } from '../game/start-game.ts';

/** The coach's own buttons have just gone, and the keyboard's focus must not go with them. */
const takeFocus = (link: HTMLElement | null): void => link?.focus();

/** Where to go once a lesson is done. */
export function Onward({ lesson }: { lesson: Lesson }): ReactNode {
  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  return (
    <>
      <a className="button" href="#/lessons">
        All lessons
      </a>
      {next ? (
        <a ref={takeFocus} className="button primary" href={`#/lessons/${next.id}`}>
          Next: {next.title}
        </a>
      ) : (
        <button className="primary" data-autofocus onClick={() => void quickStart('easy')}>
          Play the computer
        </button>
      )}
    </>
  );
}
