import type { ReactNode } from 'react';
import { currentGame } from '../../../../../store/game/game.ts';
import { giveOrders } from '../../../../../store/game/orders.ts';
import { WithGlossary } from '../../../../../ui/kit/Abbr.tsx';
import { Icon, IconButton } from '../../../../../ui/kit/Icon.tsx';
import { board } from '../../../../../ui/map/the-board.ts';
import type { View } from '../../../rules/view.ts';
import { select, type Selection } from '../selection.ts';
import { bringNowForward } from './bring-forward.ts';

export async function showHint(own: View): Promise<void> {
  const asked = currentGame()?.moment.state;
  const { askForHint } = await import('../../../../../store/computer/planner.ts');
  const hint = await askForHint(own);
  if (!hint || currentGame()?.moment.state !== asked) return;
  select({ hint });
  bringNowForward();
  board.flash(hint.hexes);
}

export function HintCard({ hint }: { hint: NonNullable<Selection['hint']> }): ReactNode {
  return (
    <div className="hint row" role="group" aria-label="Hint">
      <Icon name="bulb" />
      <p className="grow" role="status">
        <WithGlossary quiet>{hint.reason}</WithGlossary>
      </p>
      {hint.orders.length > 0 && <button onClick={() => void giveOrders(hint.orders)}>Do it</button>}
      <IconButton icon="close" label="Dismiss the hint" className="quiet" onClick={() => select()} />
    </div>
  );
}
