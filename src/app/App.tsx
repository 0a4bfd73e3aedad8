import { lazy, Suspense, useLayoutEffect, type ReactNode } from 'react';
import { AppContext } from '../ui/app-context.ts';
import { useReducedMotion, useTheme } from '../ui/appearance.ts';
import { FaultBoundary } from '../ui/kit/FaultBoundary.tsx';
import { GameInView } from '../ui/kit/GameInView.tsx';
import { Notices } from '../ui/kit/Notices.tsx';
import { Loading } from '../ui/kit/Page.tsx';
import { Tooltip } from '../ui/kit/Tooltip.tsx';
import { board } from '../ui/map/the-board.ts';
import { GameRoute } from '../ui/play/GameRoute.tsx';
import { useRoute, type Address } from '../ui/routes.ts';
import { RulesDialog } from '../ui/rulebook/RulesDialog.tsx';
import { ScreenContext } from '../ui/screen.ts';
import { HomeScreen } from './HomeScreen.tsx';
import { APP_PARTS } from './parts.ts';

const NewGameScreen = lazy(() => import('../ui/home/NewGameScreen.tsx'));
const EditorRoute = lazy(() => import('../ui/editor/EditorRoute.tsx'));
const DesignerRoute = lazy(() => import('../ui/editor/DesignerRoute.tsx'));
const LessonsRoute = lazy(() => import('../ui/lessons/LessonsRoute.tsx'));
const ReplayRoute = lazy(() => import('../ui/replay/ReplayRoute.tsx'));
const FriendScreen = lazy(() => import('../ui/online/FriendScreen.tsx'));
const OnlineRoute = lazy(() => import('../ui/online/OnlineRoute.tsx'));

function screenFor(route: Address): ReactNode {
  const [id = ''] = route.path;
  if ((id === 'workshop' || id === 'arena') && Object.hasOwn(APP_PARTS.designers, route.screen))
    return <DesignerRoute gameId={route.screen} page={id} />;
  switch (route.screen) {
    case 'new':
      return <NewGameScreen key={id} gameId={id} />;
    case 'game':
      return <GameRoute key={id} id={id} back={route.query.get('back')} />;
    case 'editor':
      return <EditorRoute path={route.path} />;
    case 'replay':
      return <ReplayRoute key={route.path.join('/')} path={route.path} />;
    case 'friend':
      return <FriendScreen key={id} gameId={id} />;
    case 'online':
      return <OnlineRoute key={route.path.join('/')} path={route.path} />;
    case 'lessons':
      return <LessonsRoute path={route.path} />;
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
    <AppContext value={APP_PARTS}>
      <ScreenContext value={APP_PARTS.frontDoor}>
        <GameInView fallback={APP_PARTS.frontDoor.game}>
          <FaultBoundary key={route.screen}>
            <Suspense fallback={<Loading />}>{screenFor(route)}</Suspense>
          </FaultBoundary>
          <RulesDialog />
          <Notices />
          <Tooltip />
        </GameInView>
      </ScreenContext>
    </AppContext>
  );
}
