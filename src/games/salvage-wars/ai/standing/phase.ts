import { sameData } from '../../../../core/same-data.ts';
import { carryOut } from './carry-out.ts';
import type { Seat } from './seat.ts';

/**
 * Gives this phase's standing orders as ordinary ones. After each roll the rest are planned afresh.
 * Resolves to how many it gave, or to null if it was cut short.
 */
export async function carryOutPhase(seat: Seat): Promise<number | null> {
  const phase = seat.look()?.own.phase;
  for (let given = 0; ;) {
    const now = seat.look();
    if (!now || now.own.phase !== phase) return null;
    const { orders, notes } = carryOut(now.own, now.notes);
    const changed = sameData(notes, now.notes) ? undefined : notes;
    if ((changed || orders.length > 0) && !(await seat.give(orders, { notes: changed, joined: given > 0 })))
      return null;
    if (orders.length === 0) return given;
    given += orders.length;
  }
}
