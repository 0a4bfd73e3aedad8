import { useLayoutEffect, useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Hex } from '../../hex/coords.ts';
import type { Guidance } from '../../store/lessons.ts';
import type { Session } from '../../store/session.ts';
import { PHONE } from '../appearance.ts';
import { board } from '../map/the-board.ts';
import { MARK_COLOURS, type Marks } from '../play/intent.ts';
import { OpenGame } from '../play/OpenGame.tsx';
import { Coach } from './Coach.tsx';
import { LessonMenu, LessonResult } from './LessonDialogs.tsx';
import type { LessonProps } from './scope.ts';
import { usePointer } from './use-pointer.ts';

export interface LessonSession {
  readonly session: Session;
  readonly guidance: () => Guidance;
}

/** The width of a hex on screen when a lesson opens. */
const CLOSE_UP_PX = { phone: 52, wide: 80 };

function marksAt(hex: Hex | undefined): Marks {
  const colour = MARK_COLOURS.advice;
  return hex
    ? { zones: [{ hexes: [hex], colour, pattern: 'ring' }], labels: [{ hex, text: 'Here', colour }] }
    : {};
}

interface Props extends LessonProps, LessonSession {
  readonly restart: (step: number) => void;
}

export function CoachedGame({ scope, lesson, session, guidance, restart }: Props): ReactNode {
  const { screen, parts } = scope;
  const selection = useStore(session.store, (state) => state.selection);
  const snapshot = useStore(session.store, (state) => state.snapshot);
  // The guidance changes just before the snapshot does, and must be shown only together with it.
  const { own, stepsDone, strayed, next } = useMemo(
    () => ({ own: snapshot.own, ...guidance() }),
    [snapshot, guidance],
  );
  const cue = own && next && parts.cue(own, selection, next);
  const hex = cue?.hex;
  const marks = useMemo(() => marksAt(hex), [hex]);

  useLayoutEffect(
    () => board.lookAt(lesson.centre, CLOSE_UP_PX[matchMedia(PHONE).matches ? 'phone' : 'wide']),
    [lesson],
  );
  usePointer(cue, selection);

  return (
    <OpenGame
      screen={screen}
      session={session}
      marks={marks}
      dialogs={{
        menu: <LessonMenu scope={scope} lesson={lesson} restart={restart} />,
        result: <LessonResult scope={scope} lesson={lesson} complete={stepsDone === lesson.steps.length} />,
      }}
      footer={
        <Coach
          scope={scope}
          lesson={lesson}
          done={stepsDone}
          strayed={strayed}
          next={
            cue &&
            next && {
              text: cue.text,
              give: () => void session.give([next]).then((done) => done && parts.deselect(session)),
            }
          }
          restart={restart}
        />
      }
    />
  );
}
