import { whyWaiting } from '../../../../match/match.ts';
import { notify, tellRefusal } from '../../../../store/notices.ts';
import { board } from '../../../../ui/map/the-board.ts';
import { bringNowForward, following } from '../../../../ui/play/picking.ts';
import { unexecuted } from '../../rules/execution.ts';
import { findPiece, isOnMap } from '../../rules/lookup.ts';
import type { Reserve, Unit } from '../../rules/pieces.ts';
import { arrivalHexes } from '../../rules/regions.ts';
import { starters } from '../../rules/setup/deployment.ts';
import type { Scope } from './scope.ts';
import { select } from './selection.ts';

/** Selects a unit and brings it, or where it enters, into sight. */
export function choose({ session, view }: Scope, piece: Unit | Reserve): void {
  const hexes = isOnMap(piece) ? [piece.hex] : arrivalHexes(view.scenario.map, piece.arrival);
  const middle = hexes[Math.floor(hexes.length / 2)];
  select(session, { unit: piece.id });
  if (middle && view.turn > 0) board.reveal(middle);
  bringNowForward(session);
}

/** On a shared screen, shows the next reinforcement that is due, and nothing of the others. */
export function bringOn(scope: Scope): void {
  const { own } = scope.snapshot;
  const next = own && following(unexecuted(own, own.side), scope.selection.unit, (piece) => !isOnMap(piece));
  if (next) choose(scope, next);
  else notify({ tone: 'refusal', text: 'You have no more units to bring on in this turn.' });
}

export function stepToNext(scope: Scope, backward = false): void {
  const { view, acting, inHand, selection, snapshot } = scope;
  if (!acting) return tellRefusal(whyWaiting(snapshot.status));
  if (view.executing !== null)
    return notify({
      tone: 'refusal',
      text: `The execution of ${view.executing} must finish first.`,
      rule: '3.2',
    });
  const pieces = view.phase === 'deploy' ? starters(view) : unexecuted(view, view.side);
  if (view.viewer === 'public' && !pieces.some(isOnMap)) return bringOn(scope);
  const next = following(backward ? pieces.toReversed() : pieces, inHand?.piece.id ?? selection.unit);
  if (next) choose(scope, findPiece(view, next.id) ?? next);
}
