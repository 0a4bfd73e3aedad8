import type { ReactNode } from 'react';
import { openRule } from '../../store/help.ts';
import { useLessons } from '../../store/lessons.ts';
import { WithGlossary } from '../kit/Abbr.tsx';
import { useHelpWith } from '../kit/GameInView.tsx';
import { Icon } from '../kit/Icon.tsx';
import { Page } from '../kit/Page.tsx';
import { Counter } from '../map/Counter.tsx';
import { PATHS } from '../paths.ts';
import type { LessonProps, LessonScope } from './scope.ts';

interface CardProps extends LessonProps {
  finished: boolean;
  suggested: boolean;
}

function LessonCard({ scope: { parts, course, gameId }, lesson, finished, suggested }: CardProps): ReactNode {
  const { id, title, summary, steps } = lesson;
  const step = course.stepsDone(lesson);
  const midway = step > 0 && step < steps.length;
  const verb = midway ? 'Resume' : finished ? 'Play again' : 'Start';
  return (
    <li className="card lesson-card">
      <Counter picture={parts.emblem(lesson)} size={64} />
      <div className="grow">
        <h2>
          {parts.lessons.indexOf(lesson) + 1}. <WithGlossary quiet>{title}</WithGlossary>
        </h2>
        <p>{summary}</p>
        <p className="small">
          {finished && <b className="good">Done. </b>}
          <span className="muted">
            {midway ? `At step ${step + 1} of ${steps.length}` : `${steps.length} steps`}
          </span>
        </p>
      </div>
      <a
        className={suggested ? 'button primary' : 'button'}
        href={PATHS.lesson(id, gameId)}
        aria-label={`${verb}: ${title}`}
        onClick={() => midway || course.rewind(lesson, 0)}
      >
        {verb}
      </a>
    </li>
  );
}

export function LessonList({ scope }: { scope: LessonScope }): ReactNode {
  const { screen, parts, course, gameId } = scope;
  useHelpWith(screen.game);
  // The list is drawn again when another tab gets on with a lesson.
  useLessons();
  const open = parts.lessons.filter((lesson) => !course.isFinished(lesson));
  const rules = (
    <button onClick={() => openRule()}>
      <Icon name="book" /> Rules
    </button>
  );
  return (
    <Page title={gameId ? `Learn to play ${screen.game.name}` : 'Learn to play'} actions={rules}>
      <div className="lessons stack">
        <p>
          Each lesson is a small real game of about two minutes, in which a coach points at what to press.{' '}
          {parts.conditions} Leave whenever you like: your place is kept.
        </p>
        <p className="muted">
          {parts.lessons.length - open.length} of {parts.lessons.length} done
        </p>
        <ol className="plain-list stack">
          {parts.lessons.map((lesson) => (
            <LessonCard
              key={lesson.id}
              scope={scope}
              lesson={lesson}
              finished={!open.includes(lesson)}
              suggested={lesson === open[0]}
            />
          ))}
        </ol>
      </div>
    </Page>
  );
}
