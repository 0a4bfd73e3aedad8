import { Suspense, use, useMemo, type ReactNode } from 'react';
import { loadFrom } from '../../core/catalog.ts';
import { Course } from '../../store/lessons.ts';
import { useApp, type AppParts } from '../app-context.ts';
import { Loading } from '../kit/Page.tsx';
import { LessonList } from './LessonList.tsx';
import { LessonScreen } from './LessonScreen.tsx';
import type { LessonScope } from './scope.ts';
import './lessons.css';

async function loadScope({ screens, frontDoor }: AppParts, game: string): Promise<LessonScope> {
  const screen = (await loadFrom(screens, game)) ?? frontDoor;
  const gameId = screen === frontDoor ? undefined : screen.game.id;
  return { screen, gameId, parts: await screen.lessons(), course: new Course(screen.game.rules, gameId) };
}

function Lessons({ loading, id }: { loading: Promise<LessonScope>; id: string | undefined }): ReactNode {
  const scope = use(loading);
  const lesson = scope.parts.lessons.find((other) => other.id === id);
  return lesson ? (
    <LessonScreen key={`${scope.gameId}/${id}`} scope={scope} lesson={lesson} />
  ) : (
    <LessonList scope={scope} />
  );
}

/** `#/lessons/GAME/ID` is a lesson, and any other ending gives the game's list. Without `GAME`, it is the front door's. */
export default function LessonsRoute({ path }: { path: readonly string[] }): ReactNode {
  const app = useApp();
  const [game = '', id] = Object.hasOwn(app.screens, path[0] ?? '') ? path : ['', ...path];
  const loading = useMemo(() => loadScope(app, game), [app, game]);
  return (
    <Suspense fallback={<Loading />}>
      <Lessons loading={loading} id={id} />
    </Suspense>
  );
}
