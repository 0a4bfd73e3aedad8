import { whyWaiting } from '../../../../match/match.ts';
import { freshSeed } from '../../../../match/play-seed.ts';
import { notify, tellRefusal } from '../../../../store/notices.ts';
import { board } from '../../../../ui/map/the-board.ts';
import { bringNowForward, following, setSelection } from '../../../../ui/play/picking.ts';
import { setupOrders } from '../../ai/setup.ts';
import { isMine } from '../../rules/combat/fire.ts';
import { unexecuted } from '../../rules/execution.ts';
import { findPiece, isOnMap } from '../../rules/lookup.ts';
import type { Order } from '../../rules/orders.ts';
import type { Reserve, Unit } from '../../rules/pieces.ts';
import type { Armament } from '../../rules/preview/chances.ts';
import type { Leg, WayOut } from '../../rules/preview/outlook.ts';
import { arrivalHexes } from '../../rules/regions.ts';
import { starters } from '../../rules/setup/deployment.ts';
import type { Scope } from './scope.ts';
import { askToLook, isVeiled } from './secrets.ts';
import { select } from './selection.ts';

export const give = ({ session }: Scope, ...orders: Order[]): void => void session.give(orders);

/** Selects a unit and brings it, or where it enters, into sight. */
export function choose({ session, view }: Scope, piece: Unit | Reserve): void {
  const hexes = isOnMap(piece) ? [piece.hex] : arrivalHexes(view.scenario.map, piece.arrival);
  const middle = hexes[Math.floor(hexes.length / 2)];
  select(session, { unit: piece.id });
  if (middle && view.turn > 0) board.reveal(middle);
  bringNowForward(session);
}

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
