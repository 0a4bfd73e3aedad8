import type { Hex } from '../../../../../hex/coords.ts';
import { withChores } from '../../../ai/salvage/chores.ts';
import { moveToward } from '../../../ai/toward.ts';
import { findUnit } from '../../../rules/lookup.ts';
import { reachOf } from '../../../rules/movement/reach.ts';
import type { Order } from '../../../rules/orders.ts';
import type { Unit } from '../../../rules/pieces.ts';
import type { ActingScope } from '../scope.ts';
import { select, type SalvageSession } from '../selection.ts';

export const ordersAlong = (
  { actingView, selection }: ActingScope,
  unit: Unit,
  path: readonly Hex[],
): Order[] => withChores(actingView, [{ type: 'move', unit: unit.id, path }], selection);

export function ordersToward(
  { actingView, selection }: ActingScope,
  units: readonly Unit[],
  hex: Hex,
): Order[] {
  const ids = units.map(({ id }) => id);
  return withChores(actingView, moveToward(actingView, ids, hex), selection);
}

/** Gives moves. A lone SB stays selected for its options; others only while they can go on. */
export async function go(session: SalvageSession, orders: readonly Order[]): Promise<void> {
  const { units } = session.selection;
  if (!(await session.give(orders)) || session.selection.units !== units) return;
  const { view } = session.snapshot;
  const unit = units.length === 1 ? findUnit(view, units[0] ?? '') : undefined;
  select(session, unit && (unit.type === 'SB' || reachOf(view, unit).length > 0) ? { units } : {});
}
