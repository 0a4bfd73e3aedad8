import { Suspense, useLayoutEffect, type ReactNode } from 'react';
import { useReducedMotion, useTheme } from './appearance.ts';
import { HomeScreen } from './home/HomeScreen.tsx';
import { FaultBoundary } from './kit/FaultBoundary.tsx';
import { Notices } from './kit/Notices.tsx';
import { Loading } from './kit/Page.tsx';
import { Tooltip } from './kit/Tooltip.tsx';
import { useRoute, type Route } from './routes.ts';

function screenFor(route: Route): ReactNode {
  switch (route.screen) {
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
  }, [theme, still]);
  return (
    <>
      <FaultBoundary key={route.screen}>
        <Suspense fallback={<Loading />}>{screenFor(route)}</Suspense>
      </FaultBoundary>
      <Notices />
      <Tooltip />
    </>
  );
}
