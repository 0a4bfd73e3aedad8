import { lazy, Suspense, useLayoutEffect, type ReactNode } from 'react';
import { useReducedMotion, useTheme } from './appearance.ts';
import { board } from './board/the-board.ts';
import { GameRoute } from './game/GameRoute.tsx';
import { HomeScreen } from './home/HomeScreen.tsx';
import { FaultBoundary } from './kit/FaultBoundary.tsx';
import { Notices } from './kit/Notices.tsx';
import { Loading } from './kit/Page.tsx';
import { Tooltip } from './kit/Tooltip.tsx';
import { useRoute, type Route } from './routes.ts';
import { RulesDialog } from './rules/RulesDialog.tsx';

const NewGameScreen = lazy(() => import('./home/NewGameScreen.tsx'));
const EditorRoute = lazy(() => import('./editor/EditorRoute.tsx'));
const LessonsRoute = lazy(() => import('./lessons/LessonsRoute.tsx'));
const ReplayRoute = lazy(() => import('./replay/ReplayRoute.tsx'));

function screenFor(route: Route): ReactNode {
  const [id = ''] = route.path;
  switch (route.screen) {
    case 'new':
      return <NewGameScreen />;
    case 'game':
      return <GameRoute key={id} id={id} back={route.query.get('back')} />;
    case 'editor':
      return <EditorRoute path={route.path} />;
    case 'replay':
      return <ReplayRoute key={route.path.join('/')} path={route.path} />;
    case 'lessons':
      return <LessonsRoute id={id} />;
    default:
      return <HomeScreen />;
  }
}

export function App(): ReactNode {
  const route = useRoute();
  const theme = useTheme();
  const still = useReducedMotion();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    document.documentElement.dataset.motion = still ? 'reduced' : 'full';
    board.setReducedMotion(still);
  }, [theme, still]);
  return (
    <>
      <FaultBoundary key={route.screen}>
        <Suspense fallback={<Loading />}>{screenFor(route)}</Suspense>
      </FaultBoundary>
      <RulesDialog />
      <Notices />
      <Tooltip />
    </>
  );
}
