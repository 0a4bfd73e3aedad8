import type { ReactNode } from 'react';
import { enemyOf, SIDE_NAMES } from '../../core/sides.ts';
import { LEARNER } from '../../match/lesson.ts';
import { WithGlossary } from '../kit/Abbr.tsx';
import { greyed } from '../kit/greyed.ts';
import { Icon } from '../kit/Icon.tsx';
import { RuleLink } from '../kit/RuleLink.tsx';
import { PATHS } from '../paths.ts';
import { Onward } from './Onward.tsx';
import type { LessonProps } from './scope.ts';

interface Props extends LessonProps {
  /** How many steps are done. */
  done: number;
  /** The lesson can no longer be finished from here. */
  strayed: boolean;
  /** Null while there is nothing for the learner to do. */
  next: { readonly text: string; readonly give: () => void } | null;
  restart: (step: number) => void;
}

export function Coach({ scope, lesson, done, strayed, next, restart }: Props): ReactNode {
  const waiting = `${SIDE_NAMES[enemyOf(LEARNER)]} ${lesson.script.onlyPasses ? 'passes' : 'is playing'}.`;
  const step = lesson.steps[done];
  const task = strayed
    ? 'That has taken you off the lesson’s path. No harm done: press Restart step.'
    : (next?.text ?? waiting);
  return (
    <section className="coach" aria-label="Coach" data-step={done}>
      <header className="row">
        <h2>{lesson.title}</h2>
        <span className="coach-dots" aria-hidden="true">
          {lesson.steps.map((_, n) => (
            <i key={n} data-done={n < done} />
          ))}
        </span>
        <span className="muted small grow">
          {step ? `Step ${done + 1} of ${lesson.steps.length}` : 'Lesson complete'}
        </span>
      </header>
      <div className="coach-words" aria-live="polite" aria-atomic="true">
        <p>
          <WithGlossary>{step?.text ?? lesson.closing}</WithGlossary> {step && <RuleLink rule={step.rule} />}
        </p>
        {step && (
          <p className="coach-task">
            <Icon name="next" />
            <WithGlossary quiet>{task}</WithGlossary>
          </p>
        )}
      </div>
      <div className="coach-actions row compact">
        {step ? (
          <>
            <button
              {...greyed(!next && 'There is nothing for you to do just now.')}
              onClick={() => next?.give()}
            >
              Do it for me
            </button>
            <button className={strayed ? 'primary' : ''} onClick={() => restart(done)}>
              Restart step
            </button>
            <a className="button" href={PATHS.lessonList(scope.gameId)}>
              Leave
            </a>
          </>
        ) : (
          <Onward scope={scope} lesson={lesson} />
        )}
      </div>
    </section>
  );
}
