import { notify } from '../../../../store/notices.ts';
import { board } from '../../../../ui/map/the-board.ts';
import { following } from '../../../../ui/play/picking.ts';
import { targetsOf } from '../../rules/combat/targets.ts';
import { unitsOf } from '../../rules/lookup.ts';
import { canAct } from '../../rules/movement/can-act.ts';
import { reachOf } from '../../rules/movement/reach.ts';
import { reserveOf } from '../../rules/setup/deployment.ts';
import { chooseTarget } from './modes/targets.ts';
import type { ActingScope } from './scope.ts';
import { select } from './selection.ts';

/** Steps to the next unit that can still act; in the attack phase, to the next target and its attackers. */
export function stepToNext({ session, view, actingView, selection }: ActingScope, backward = false): void {
  const inOrder = <T>(items: T[]): T[] => (backward ? items.reverse() : items);
  const { phase, side } = actingView;
  const present = selection.units.at(-1);
  if (phase === 'attack') {
    const target = following(inOrder(targetsOf(view)), selection.target, () => true);
    if (!target) return notify({ tone: 'refusal', text: 'There is nothing left to attack.' });
    chooseTarget(session, actingView, target);
    return board.reveal(target.hex);
  }
  const waiting = following(inOrder(reserveOf(actingView, side)), present, () => phase === 'deploy');
  if (waiting) return select(session, { units: [waiting.id] });
  const next = following(
    inOrder(unitsOf(actingView, side)),
    present,
    (unit) => phase !== 'move' || canAct(actingView, unit),
  );
  if (!next) return notify({ tone: 'refusal', text: 'No unit has anything left to do in this phase.' });
  select(session, { units: [next.id] });
  board.reveal(next.hex);
}

export function selectAllMovers({ session, actingView }: ActingScope): void {
  const fighters = unitsOf(actingView, actingView.side).filter(
    (unit) => unit.type !== 'SB' && reachOf(actingView, unit).length > 0,
  );
  select(session, { units: fighters.map(({ id }) => id) });
}
