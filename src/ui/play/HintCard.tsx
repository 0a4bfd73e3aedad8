import type { ReactNode } from 'react';
import type { Hint } from '../../core/game.ts';
import { WithGlossary } from '../kit/Abbr.tsx';
import { Icon, IconButton } from '../kit/Icon.tsx';
import { useSession } from './session-context.ts';

export function HintCard({ hint, onDismiss }: { hint: Hint; onDismiss: () => void }): ReactNode {
  const session = useSession();
  return (
    <div className="hint row" role="group" aria-label="Hint">
      <Icon name="bulb" />
      <p className="grow" role="status">
        <WithGlossary quiet>{hint.reason}</WithGlossary>
      </p>
      {hint.orders.length > 0 && <button onClick={() => void session.give(hint.orders)}>Do it</button>}
      <IconButton icon="close" label="Dismiss the hint" className="quiet" onClick={onDismiss} />
    </div>
  );
}
