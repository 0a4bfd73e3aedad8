import type { ReactNode } from 'react';
import { WithGlossary } from '../../../../../ui/kit/Abbr.tsx';
import { Icon, IconButton } from '../../../../../ui/kit/Icon.tsx';
import { board } from '../../../../../ui/map/the-board.ts';
import { useScope } from '../scope.ts';
import { select, type SalvageSession, type Selection } from '../selection.ts';
import { bringNowForward } from './bring-forward.ts';

export async function showHint(session: SalvageSession): Promise<void> {
  const hint = await session.hint();
  if (!hint) return;
  select(session, { hint });
  bringNowForward(session);
  board.flash(hint.hexes);
}

export function HintCard({ hint }: { hint: NonNullable<Selection['hint']> }): ReactNode {
  const { session } = useScope();
  return (
    <div className="hint row" role="group" aria-label="Hint">
      <Icon name="bulb" />
      <p className="grow" role="status">
        <WithGlossary quiet>{hint.reason}</WithGlossary>
      </p>
      {hint.orders.length > 0 && <button onClick={() => void session.give(hint.orders)}>Do it</button>}
      <IconButton icon="close" label="Dismiss the hint" className="quiet" onClick={() => select(session)} />
    </div>
  );
}
