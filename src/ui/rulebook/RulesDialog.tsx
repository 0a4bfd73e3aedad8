import { lazy, Suspense, useEffect, useMemo, type ReactNode } from 'react';
import { closeRules, useHelp } from '../../store/help.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { FaultBoundary } from '../kit/FaultBoundary.tsx';
import { useGameInView } from '../kit/GameInView.tsx';
import { Loading } from '../kit/Page.tsx';

const RulebookPages = lazy(() => import('./RulebookPages.tsx'));

/** The rulebook over whatever screen is showing, whenever `openRule` asks for it. */
export function RulesDialog(): ReactNode {
  const { open, subject, rule } = useHelp();
  const game = useGameInView();
  const scenario = subject?.scenario;
  const loading = useMemo(() => (open ? game.rulebook(scenario) : null), [open, game, scenario]);
  useEffect(() => {
    // The browser's Back button changes the screen behind the dialog, and with that the game in view.
    addEventListener('hashchange', closeRules);
    return () => removeEventListener('hashchange', closeRules);
  }, []);
  if (!loading) return null;
  return (
    <Dialog title="Rules" size="large" onClose={closeRules}>
      <FaultBoundary>
        <Suspense fallback={<Loading />}>
          <RulebookPages key={rule} loading={loading} rule={rule} />
        </Suspense>
      </FaultBoundary>
    </Dialog>
  );
}
