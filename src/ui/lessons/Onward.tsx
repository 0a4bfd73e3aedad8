import type { ReactNode } from 'react';
import type { Lesson } from '../../games/salvage-wars/content/lessons/lesson.ts';
import { LESSONS } from '../../games/salvage-wars/content/lessons/lessons.ts';
import { quickStart } from '../../games/salvage-wars/ui/home/quick-start.ts';
import { PATHS } from '../paths.ts';

/** The coach's own buttons have just gone, and the keyboard's focus must not go with them. */
const takeFocus = (link: HTMLElement | null): void => link?.focus();

/** Where to go once a lesson is done. */
export function Onward({ lesson }: { lesson: Lesson }): ReactNode {
  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  return (
    <>
      <a className="button" href={PATHS.lessons}>
        All lessons
      </a>
      {next ? (
        <a ref={takeFocus} className="button primary" href={PATHS.lesson(next.id)}>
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
