import { useEffect, useState, type ReactNode } from 'react';
import type { Lesson } from '../../match/lesson.ts';
import { Session } from '../../store/session.ts';
import { Loading } from '../kit/Page.tsx';
import { CoachedGame, type LessonSession } from './CoachedGame.tsx';
import type { LessonScope } from './scope.ts';

function openSession({ screen, course }: LessonScope, lesson: Lesson): LessonSession {
  const { match, guidance } = course.open(lesson);
  // The session is not given the script as its computer, so the learner gets no controls to stop or hurry it.
  const session = new Session({ game: screen.game, selection: screen.selection, match });
  match.computer.pace = () => session.animationDone();
  return { session, guidance };
}

/** A lesson on its game's play screen. Give it a key of its own for each lesson. */
export function LessonScreen({ scope, lesson }: { scope: LessonScope; lesson: Lesson }): ReactNode {
  const [opened, setOpened] = useState<LessonSession | null>(null);
  const [restarts, setRestarts] = useState(0);

  useEffect(() => {
    const opening = Promise.resolve(openSession(scope, lesson));
    void opening.then(setOpened);
    return () => void opening.then(({ session }) => session.close());
  }, [scope, lesson, restarts]);

  function restart(step: number): void {
    // An order still under way must not be stored over the rewound lesson.
    opened?.session.close();
    scope.course.rewind(lesson, step);
    setRestarts((count) => count + 1);
  }

  return opened ? <CoachedGame {...opened} scope={scope} lesson={lesson} restart={restart} /> : <Loading />;
}
