import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { closeRules, useHelp } from '../../store/help.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { FaultBoundary } from '../kit/FaultBoundary.tsx';
import { Loading } from '../kit/Page.tsx';

const Rulebook = lazy(() => import('./Rulebook.tsx'));

/** The rulebook over whatever screen is showing, whenever `openRule` asks for it. */
export function RulesDialog(): ReactNode {
  const { open, scenario, rule } = useHelp();
  useEffect(() => {
    // The browser's Back button changes the screen behind it, and with that the scenario.
    addEventListener('hashchange', closeRules);
    return () => removeEventListener('hashchange', closeRules);
  }, []);
  if (!open) return null;
  return (
    <Dialog title="Rules" size="large" onClose={closeRules}>
      <FaultBoundary>
        <Suspense fallback={<Loading />}>
          <Rulebook key={rule} scenario={scenario} rule={rule} />
        </Suspense>
      </FaultBoundary>
    </Dialog>
  );
}
