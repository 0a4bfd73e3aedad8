import type { Hex } from '../../../../../hex/coords.ts';
import { give, newPlan } from '../../../ai/order-plan.ts';
import { moveToward } from '../../../ai/toward.ts';
import { checkOrder } from '../../../rules/act.ts';
import { findUnit, getUnit, isInside } from '../../../rules/lookup.ts';
import { reachOf } from '../../../rules/movement/reach.ts';
import { salvageOptions } from '../../../rules/movement/salvage.ts';
import type { Order, OrderOf } from '../../../rules/orders.ts';
import type { Unit } from '../../../rules/pieces.ts';
import type { View } from '../../../rules/view.ts';
import type { ActingScope } from '../scope.ts';
import { select, type SalvageSession } from '../selection.ts';

export const canPickUp = (view: View, unit: Unit): boolean =>
  salvageOptions(view, unit).some((order) => order.type === 'pickUp' && !checkOrder(view, order));

export const canAct = (view: View, unit: Unit): boolean =>
  reachOf(view, unit).length > 0 || canPickUp(view, unit);

function wreckOnPath(view: View, { unit, path }: OrderOf<'move'>): string | undefined {
  const onPath = view.debris.find(({ hex, item }) => item.kind === 'wreck' && path.includes(hex));
  return getUnit(view, unit).tow ? undefined : onPath?.item.id;
}

/** Adds what SBs do on the way and on arriving inside, as the player has told them. */
export function withChores({ actingView, selection }: ActingScope, moves: readonly Order[]): Order[] {
  const planned = newPlan(actingView);
  for (const move of moves) {
    const tow =
      move.type === 'move' && selection.hitching.includes(move.unit)
        ? wreckOnPath(actingView, move)
        : undefined;
    if (!(move.type === 'move' && tow && give(planned, { ...move, tow }))) give(planned, move);
    if (move.type !== 'move' || selection.keepingLoad.includes(move.unit)) continue;
    const unit = getUnit(planned.state, move.unit);
    if (unit.type !== 'SB' || !isInside(planned.state, unit)) continue;
    give(planned, { type: 'unloadChit', unit: unit.id });
    give(planned, { type: 'dropWreck', unit: unit.id });
    give(planned, { type: 'unloadRp', unit: unit.id, rp: unit.rp });
  }
  return [...planned.orders];
}

export const ordersToward = (scope: ActingScope, units: readonly Unit[], hex: Hex): Order[] =>
  withChores(
    scope,
    moveToward(
      scope.actingView,
      units.map(({ id }) => id),
      hex,
    ),
  );

/** Gives moves. A lone SB stays selected for its options; others only while they can go on. */
export async function go(session: SalvageSession, orders: readonly Order[]): Promise<void> {
  const { units } = session.selection;
  if (!(await session.give(orders)) || session.selection.units !== units) return;
  const { view } = session.snapshot;
  const unit = units.length === 1 ? findUnit(view, units[0] ?? '') : undefined;
  select(session, unit && (unit.type === 'SB' || reachOf(view, unit).length > 0) ? { units } : {});
}
