import { useEffect, useLayoutEffect, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Lesson } from '../../games/salvage-wars/content/lessons/lesson.ts';
import { progressOf, solution } from '../../games/salvage-wars/content/lessons/progress.ts';
import { SALVAGE_WARS } from '../../games/salvage-wars/game.ts';
import { activeSide } from '../../games/salvage-wars/rules/state.ts';
import { SALVAGE_SCREEN } from '../../games/salvage-wars/screen.ts';
import { cueFor } from '../../games/salvage-wars/ui/lessons/cue.ts';
import { SELECTION_RULES, type SalvageSession } from '../../games/salvage-wars/ui/play/selection.ts';
import { lessonRecord, openLesson, rewindLesson } from '../../store/lessons.ts';
import { Session } from '../../store/session.ts';
import { PHONE } from '../appearance.ts';
import { Loading } from '../kit/Page.tsx';
import { board } from '../map/the-board.ts';
import { MARK_COLOURS, type Marks } from '../play/intent.ts';
import { OpenGame } from '../play/OpenGame.tsx';
import { Coach } from './Coach.tsx';
import { LessonMenu, LessonResult } from './LessonDialogs.tsx';
import { usePointer } from './use-pointer.ts';

/** Hex widths on screen. */
const CLOSE_UP_PX = { phone: 52, wide: 80 };

function CoachedGame({
  lesson,
  session,
  restart,
}: {
  lesson: Lesson;
  session: SalvageSession;
  restart: (step: number) => void;
}): ReactNode {
  const selection = useStore(session.store, (state) => state.selection);
  const { revision, view } = useStore(session.store, (state) => state.snapshot);
  const { step, orders } = useMemo(() => {
    const progress = progressOf(lesson, lessonRecord(lesson).entries);
    return { ...progress, orders: solution(lesson, progress), revision, session };
  }, [lesson, revision, session]);
  const order = activeSide(view) === 'cobalt' ? undefined : orders?.[0];
  const next = order ? { order, cue: cueFor(view, selection, order) } : null;
  const hex = next?.cue.hex;
  const marks = useMemo((): Marks => {
    const colour = MARK_COLOURS.advice;
    return hex
      ? { zones: [{ hexes: [hex], colour, pattern: 'ring' }], labels: [{ hex, text: 'Here', colour }] }
      : {};
  }, [hex]);

  useLayoutEffect(
    () => board.lookAt(lesson.centre, CLOSE_UP_PX[matchMedia(PHONE).matches ? 'phone' : 'wide']),
    [lesson],
  );
  usePointer(next?.cue ?? null);

  return (
    <OpenGame
      screen={SALVAGE_SCREEN}
      session={session as never}
      marks={marks}
      dialogs={{
        menu: <LessonMenu lesson={lesson} restart={restart} />,
        result: <LessonResult lesson={lesson} complete={step === lesson.steps.length} />,
      }}
      footer={<Coach lesson={lesson} done={step} strayed={!orders} next={next} restart={restart} />}
    />
  );
}

/** A lesson on the real game screen. Give it the lesson's id as its key. */
export function LessonScreen({ lesson }: { lesson: Lesson }): ReactNode {
  const [session, setSession] = useState<SalvageSession | null>(null);
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    const opened = new Session({ game: SALVAGE_WARS, selection: SELECTION_RULES, match: openLesson(lesson) });
    queueMicrotask(() => setSession(opened));
    return () => opened.close();
  }, [lesson, attempt]);

  function restart(step: number): void {
    rewindLesson(lesson, step);
    setAttempt(attempt + 1);
  }

  return session ? <CoachedGame lesson={lesson} session={session} restart={restart} /> : <Loading />;
}
