import type { ReactNode } from 'react';
import type { Lesson } from '../../games/salvage-wars/content/lessons/lesson.ts';
import type { Order } from '../../games/salvage-wars/rules/orders.ts';
import type { Cue } from '../../games/salvage-wars/ui/lessons/cue.ts';
import { useScope } from '../../games/salvage-wars/ui/play/scope.ts';
import { giveAndDeselect } from '../../games/salvage-wars/ui/play/selection.ts';
import { WithGlossary } from '../kit/Abbr.tsx';
import { Icon } from '../kit/Icon.tsx';
import { RuleLink } from '../kit/RuleLink.tsx';
import { PATHS } from '../paths.ts';
import { Onward } from './Onward.tsx';

interface Props {
  lesson: Lesson;
  /** How many steps are done. */
  done: number;
  /** The lesson can no longer be finished from here. */
  strayed: boolean;
  /** Null while there is nothing for the learner to do. */
  next: { readonly order: Order; readonly cue: Cue } | null;
  restart: (step: number) => void;
}

export function Coach({ lesson, done, strayed, next, restart }: Props): ReactNode {
  const { session } = useScope();
  const step = lesson.steps[done];
  const task = strayed
    ? 'That has taken you off the lesson’s path. No harm done: press Restart step.'
    : (next?.cue.text ?? 'Cobalt passes.');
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
            <button aria-disabled={!next} onClick={() => next && giveAndDeselect(session, [next.order])}>
              Do it for me
            </button>
            <button className={strayed ? 'primary' : ''} onClick={() => restart(done)}>
              Restart step
            </button>
            <a className="button" href={PATHS.lessons}>
              Leave
            </a>
          </>
        ) : (
          <Onward lesson={lesson} />
        )}
      </div>
    </section>
  );
}
