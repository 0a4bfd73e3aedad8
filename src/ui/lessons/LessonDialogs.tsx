import type { ReactNode } from 'react';
import { openRule } from '../../store/help.ts';
import { WithGlossary } from '../kit/Abbr.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { SettingsFields } from '../kit/SettingsFields.tsx';
import { PATHS } from '../paths.ts';
import { useSession } from '../play/session-context.ts';
import { Onward } from './Onward.tsx';
import type { LessonProps } from './scope.ts';

export function LessonMenu({
  scope,
  lesson,
  restart,
}: LessonProps & { restart: (step: number) => void }): ReactNode {
  const session = useSession();
  const closeDialog = (): void => session.showDialog(null);
  const closingFirst = (action: () => unknown) => (): void => {
    closeDialog();
    action();
  };
  return (
    <Dialog title={lesson.title} onClose={closeDialog}>
      <div className="row">
        <a className="button" href={PATHS.home}>
          Home
        </a>
        <a className="button" href={PATHS.lessonList(scope.gameId)}>
          All lessons
        </a>
        <button onClick={closingFirst(() => restart(0))}>Restart lesson</button>
        <button onClick={closingFirst(openRule)}>Rules</button>
        <button onClick={() => session.showDialog('keys')}>Keys</button>
      </div>
      <p className="muted small">Your place in the lesson is kept, so you can leave at any time.</p>
      <h3>Settings</h3>
      <SettingsFields />
    </Dialog>
  );
}

export function LessonResult({ scope, lesson, complete }: LessonProps & { complete: boolean }): ReactNode {
  const session = useSession();
  const closeDialog = (): void => session.showDialog(null);
  return (
    <Dialog
      title={complete ? 'Lesson complete' : 'The game is over'}
      onClose={closeDialog}
      actions={complete && <Onward scope={scope} lesson={lesson} />}
    >
      <p>
        <WithGlossary>
          {complete
            ? lesson.closing
            : 'The lesson has steps left, though. Close this, and press Restart step.'}
        </WithGlossary>
      </p>
    </Dialog>
  );
}
