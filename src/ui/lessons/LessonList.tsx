import type { ReactNode } from 'react';
import type { Picture } from '../../board/scene.ts';
import { complexPicture } from '../../games/salvage-wars/art/complex-picture.ts';
import { unitPicture } from '../../games/salvage-wars/art/unit-picture.ts';
import type { Lesson } from '../../games/salvage-wars/content/lessons/lesson.ts';
import { LESSONS } from '../../games/salvage-wars/content/lessons/lessons.ts';
import { progressOf } from '../../games/salvage-wars/content/lessons/progress.ts';
import { openRule } from '../../store/help.ts';
import { lessonRecord, rewindLesson, useLessons } from '../../store/lessons.ts';
import { WithGlossary } from '../kit/Abbr.tsx';
import { Icon } from '../kit/Icon.tsx';
import { Page } from '../kit/Page.tsx';
import { Counter } from '../map/Counter.tsx';
import { PATHS } from '../paths.ts';

function pictureOf({ emblem, scenario }: Lesson): Picture {
  return emblem === 'BCPC'
    ? complexPicture({ side: 'rust', grade: 'inferior' })
    : unitPicture({ side: 'rust', type: emblem }, scenario.ruleset);
}

interface CardProps {
  lesson: Lesson;
  finished: boolean;
  suggested: boolean;
}

function LessonCard({ lesson, finished, suggested }: CardProps): ReactNode {
  const { id, title, summary, steps } = lesson;
  const { step } = progressOf(lesson, lessonRecord(lesson).entries);
  const midway = step > 0 && step < steps.length;
  const verb = midway ? 'Resume' : finished ? 'Play again' : 'Start';
  return (
    <li className="card lesson-card">
      <Counter picture={pictureOf(lesson)} size={64} />
      <div className="grow">
        <h2>
          {LESSONS.indexOf(lesson) + 1}. <WithGlossary quiet>{title}</WithGlossary>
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
        href={PATHS.lesson(id)}
        aria-label={`${verb}: ${title}`}
        onClick={() => midway || rewindLesson(lesson, 0)}
      >
        {verb}
      </a>
    </li>
  );
}

export function LessonList(): ReactNode {
  const attempts = useLessons();
  const open = LESSONS.filter(({ id }) => !attempts[id]?.finished);
  const rules = (
    <button onClick={() => openRule()}>
      <Icon name="book" /> Rules
    </button>
  );
  return (
    <Page title="Learn to play" actions={rules}>
      <div className="lessons stack">
        <p>
          Each lesson is a small real game of about two minutes, in which a coach points at what to press. The
          enemy only watches, and the dice are fixed. Leave whenever you like: your place is kept.
        </p>
        <p className="muted">
          {LESSONS.length - open.length} of {LESSONS.length} done
        </p>
        <ol className="plain-list stack">
          {LESSONS.map((lesson) => (
            <LessonCard
              key={lesson.id}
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
