import { freshSeed } from '../../../../match/play-seed.ts';
import { board } from '../../../../ui/map/the-board.ts';
import { bringNowForward } from '../../../../ui/play/picking.ts';
import { setupOrders } from '../../ai/setup.ts';
import { isMine } from '../../rules/combat/fire.ts';
import { give } from './actions.ts';
import type { Scope } from './scope.ts';
import { askToLook, isVeiled } from './secrets.ts';
import { select } from './selection.ts';

/** A deployment is left open, so that the player may look it over. */
export function setUpForMe(scope: Scope): void {
  const orders = setupOrders(scope.view, freshSeed());
  give(scope, ...(orders.length > 1 ? orders.filter(({ type }) => type !== 'endDeployment') : orders));
}

/** A hint may speak of secrets, so a shared screen is covered first if the side has any. */
export async function showHint({ session, snapshot: { own, view } }: Scope): Promise<void> {
  const hint = await session.hint();
  if (!hint || !own) return;
  const mayMine = hint.orders.some((order) => order.type === 'fire' && isMine(order.round ?? null));
  if (
    mayMine ||
    own.reserves.length + own.mines.length > 0 ||
    view.units.some((unit) => unit.side === own.viewer && isVeiled(unit))
  )
    askToLook(session);
  select(session, { hint });
  bringNowForward(session);
  board.flash(hint.hexes);
}
