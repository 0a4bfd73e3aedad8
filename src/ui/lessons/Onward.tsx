import type { ReactNode } from 'react';
import type { Lesson } from '../../content/lessons/lesson.ts';
import { LESSONS } from '../../content/lessons/lessons.ts';
import { quickStart } from '../game/start-game.ts';

/** Where to go once a lesson is done. */
export function Onward({ lesson }: { lesson: Lesson }): ReactNode {
  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  return (
    <>
      <a className="button" href="#/lessons">
        All lessons
      </a>
      {next ? (
        <a className="button primary" href={`#/lessons/${next.id}`}>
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
