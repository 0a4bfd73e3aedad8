import { sameData } from '../../../../core/same-data.ts';
import { notify } from '../../../../store/notices.ts';
import { setSelection } from '../../../../ui/play/picking.ts';
import type { Order } from '../../rules/orders.ts';
import type { Scope } from './scope.ts';
import type { Tactic } from './selection.ts';
import { waitingUnits } from './units.ts';

export const give = ({ session }: Scope, ...orders: Order[]): void => void session.give(orders);

/** Gives an order that endangers its own side only when it is picked for the second time. */
export function giveRashly(scope: Scope, order: Order, warning: string): void {
  if (sameData(scope.selection.warned, order)) return give(scope, order);
  setSelection(scope.session, { warned: order });
  notify({ tone: 'refusal', text: `${warning} Pick the target again to do it anyway.` });
}

/** A Move phase can be taken back, but the end of a turn cannot, so that asks first if attacks would be wasted. */
export function endPhase(scope: Scope): void {
  const { session, view } = scope;
  if (view.phase === 'combat' && waitingUnits(view).length > 0) setSelection(session, { ending: true });
  else give(scope, { type: 'endPhase' });
}

/** Pressing a tactic's button again gives it up. */
export function toggleTactic({ session, selection }: Scope, tactic: Tactic): void {
  setSelection(session, { tactic: sameData(tactic, selection.tactic) ? null : tactic, hint: null });
}
