import { notify } from '../../../../store/notices.ts';
import { board } from '../../../../ui/map/the-board.ts';
import { bringNowForward, following } from '../../../../ui/play/picking.ts';
import { reservesOf } from '../../rules/setup/deployment.ts';
import type { Model } from '../../rules/state.ts';
import { recruitOf, type Scope } from './scope.ts';
import { select } from './selection.ts';
import { waitingUnits } from './units.ts';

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

export async function showHint({ session }: Scope): Promise<void> {
  const hint = await session.hint();
  if (!hint) return;
  select(session, { hint });
  bringNowForward(session);
  board.flash(hint.hexes);
}
