import { notify } from '../../../../store/notices.ts';
import { setSelection } from '../../../../ui/play/picking.ts';
import { isMine } from '../../rules/combat/fire.ts';
import type { Order } from '../../rules/orders.ts';
import type { Reserve, Unit } from '../../rules/pieces.ts';
import type { Armament } from '../../rules/preview/chances.ts';
import type { Leg, WayOut } from '../../rules/preview/outlook.ts';
import type { Scope } from './scope.ts';
import { askToLook } from './secrets.ts';
import { select } from './selection.ts';

export const give = ({ session }: Scope, ...orders: Order[]): void => void session.give(orders);

/** `then` is what it does on getting there: it leaves by that edge, or with none it is done. */
export function takeLeg(
  scope: Scope,
  { id: unit }: Unit | Reserve,
  { hex, path, evades }: Leg,
  then?: { edge: WayOut['edge'] | null },
): void {
  setSelection(scope.session, { onArrival: then ? { unit, hex, edge: then.edge } : null });
  give(scope, ...(evades ? [{ type: 'evade', unit } as const] : []), { type: 'move', unit, path });
}

export function leave(scope: Scope, piece: Unit | Reserve, { edge, leg }: WayOut): void {
  if (leg) takeLeg(scope, piece, leg, { edge });
  else give(scope, { type: 'exit', unit: piece.id, edge });
}

export function arm({ session }: Scope, { id }: Unit | Reserve, armament: Armament | null): void {
  select(session, { unit: id, armament });
  if (armament && isMine(armament.round)) askToLook(session);
}

/** Ends the execution under way, or has the unit in hand do nothing. */
export function finish(scope: Scope): void {
  if (scope.inHand) give(scope, { type: 'done', unit: scope.inHand.piece.id });
  else if (scope.view.phase === 'deploy') give(scope, { type: 'endDeployment' });
  else notify({ tone: 'refusal', text: scope.view.pause ? 'Answer the pause first.' : 'Pick a unit first.' });
}

export function toggleResting({ session, view, selection: { resting } }: Scope): void {
  setSelection(session, {
    resting: { ...resting, [view.side]: resting[view.side] === view.turn ? 0 : view.turn },
  });
}
