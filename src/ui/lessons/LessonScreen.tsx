import { useEffect, useLayoutEffect, useMemo, type ReactNode } from 'react';
import type { Lesson } from '../../games/salvage-wars/content/lessons/lesson.ts';
import { progressOf, solution } from '../../games/salvage-wars/content/lessons/progress.ts';
import { END_PHASE } from '../../games/salvage-wars/content/lessons/tasks.ts';
import { activeSide } from '../../games/salvage-wars/rules/state.ts';
import { viewFor } from '../../games/salvage-wars/rules/view.ts';
import { cueFor } from '../../games/salvage-wars/ui/lessons/cue.ts';
import { MARK_COLOURS } from '../../games/salvage-wars/ui/play/modes/mode.ts';
import { useSelection } from '../../games/salvage-wars/ui/play/selection.ts';
import { useGame, type Game } from '../../store/game/game.ts';
import { giveOrders } from '../../store/game/orders.ts';
import { closeGame } from '../../store/game/session.ts';
import { lessonGameId, openLesson } from '../../store/lessons.ts';
import { PHONE } from '../appearance.ts';
import { Loading } from '../kit/Page.tsx';
import { board } from '../map/the-board.ts';
import { CoachingContext, type Coaching } from '../play/coaching.ts';
import { GameScreen } from '../play/GameScreen.tsx';
import { Coach } from './Coach.tsx';
import { LessonMenu, LessonResult } from './LessonDialogs.tsx';
import { usePointer } from './use-pointer.ts';

/** Long enough to see that Cobalt has had a turn. */
const PASS_MS = 250;
/** Hex widths on screen. */
const CLOSE_UP_PX = { phone: 52, wide: 80 };

function CoachedGame({ lesson, game }: { lesson: Lesson; game: Game }): ReactNode {
  const selection = useSelection();
  const { entries } = game.record;
  const { state, step, orders } = useMemo(() => {
    const progress = progressOf(lesson, entries);
    return { ...progress, orders: solution(lesson, progress) };
  }, [lesson, entries]);
  const passing = activeSide(state) === 'cobalt';
  const order = passing ? undefined : orders?.[0];
  const next = order ? { order, cue: cueFor(viewFor(state, 'rust'), selection, order) } : null;
  const hex = next?.cue.hex;
  const coaching = useMemo((): Coaching => {
    const colour = MARK_COLOURS.advice;
    return {
      marks: hex
        ? { zones: [{ hexes: [hex], colour, pattern: 'ring' }], labels: [{ hex, text: 'Here', colour }] }
        : {},
      dialogs: {
        menu: <LessonMenu lesson={lesson} />,
        result: <LessonResult lesson={lesson} complete={step === lesson.steps.length} />,
      },
    };
  }, [lesson, step, hex]);
  useLayoutEffect(
    () => board.lookAt(lesson.centre, CLOSE_UP_PX[matchMedia(PHONE).matches ? 'phone' : 'wide']),
    [lesson],
  );
  usePointer(next?.cue ?? null);
  useEffect(() => {
    if (activeSide(state) !== 'cobalt') return undefined;
    const timer = setTimeout(() => void giveOrders([END_PHASE]), PASS_MS);
    return () => clearTimeout(timer);
  }, [state]);
  return (
    <CoachingContext value={coaching}>
      <GameScreen game={game} footer={<Coach lesson={lesson} done={step} strayed={!orders} next={next} />} />
    </CoachingContext>
  );
}

/** A lesson on the real game screen. Give it the lesson's id as its key. */
export function LessonScreen({ lesson }: { lesson: Lesson }): ReactNode {
  const game = useGame((store) => store.game);
  useEffect(() => {
    void openLesson(lesson);
    return () => void closeGame();
  }, [lesson]);
  return game?.id === lessonGameId(lesson) ? <CoachedGame lesson={lesson} game={game} /> : <Loading />;
}
