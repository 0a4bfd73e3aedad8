import { sameData } from '../../../../core/same-data.ts';
import { notify } from '../../../../store/notices.ts';
import { board } from '../../../../ui/map/the-board.ts';
import { bringNowForward, following, setSelection } from '../../../../ui/play/picking.ts';
import type { Order } from '../../rules/orders.ts';
import { reservesOf } from '../../rules/setup/deployment.ts';
import type { Model } from '../../rules/state.ts';
import { recruitOf, type Scope } from './scope.ts';
import { select, type Tactic } from './selection.ts';
import { waitingUnits } from './units.ts';

export const give = ({ session }: Scope, ...orders: Order[]): void => void session.give(orders);

/** Selects a model from a list, and brings it into sight. */
export function choose({ session }: Scope, model: Model, alone = false): void {
  select(session, { model: model.id, alone });
  board.reveal(model.hex);
  bringNowForward(session);
}

export function stepToNext(scope: Scope, backward = false): void {
  const { session, view, inHand, selection } = scope;
  if (view.phase === 'deploy')
    return select(session, {
      model: following(reservesOf(view), recruitOf(scope)?.id)?.id ?? selection.model,
    });
  const waiting = waitingUnits(view);
  const next = following(backward ? waiting.toReversed() : waiting, inHand?.id);
  if (next) choose(scope, next.leader);
  else notify({ tone: 'refusal', text: 'No one is waiting for an order.' });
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

export async function showHint({ session }: Scope): Promise<void> {
  const hint = await session.hint();
  if (!hint) return;
  select(session, { hint });
  bringNowForward(session);
  board.flash(hint.hexes);
}
