import { board } from '../../../../../ui/map/the-board.ts';
import { bringNowForward } from '../../../../../ui/play/picking.ts';
import { select, type SalvageSession } from '../selection.ts';

export async function showHint(session: SalvageSession): Promise<void> {
  const hint = await session.hint();
  if (!hint) return;
  select(session, { hint });
  bringNowForward(session);
  board.flash(hint.hexes);
}
