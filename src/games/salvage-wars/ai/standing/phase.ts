import { sameData } from '../../../../core/same-data.ts';
import type { Notes } from '../../rules/notes.ts';
import type { Order } from '../../rules/orders.ts';
import type { View } from '../../rules/view.ts';
import { carryOut } from './carry-out.ts';
import type { Stoppage } from './ledger.ts';

/** One side's place at a game, as standing orders need it. */
export interface Seat {
  /** Null while the side has no decision. */
  look(): { readonly view: View; readonly notes: Notes } | null;
  /** Resolves to whether all the orders were carried out. */
  give(orders: readonly Order[], options: { notes?: Notes; joined: boolean }): Promise<boolean>;
}

/** Gives this phase's standing orders as ordinary ones. After each roll the rest are planned afresh. */
export async function carryOutPhase(seat: Seat): Promise<{ given: number; stops: Stoppage[] }> {
  const stops = new Map<string, Stoppage>();
  let given = 0;
  for (let now; (now = seat.look());) {
    const { orders, notes, stops: stopped } = carryOut(now.view, now.notes);
    for (const stop of stopped) stops.set(stop.id, stop);
    const changed = sameData(notes, now.notes) ? undefined : notes;
    const done = await seat.give(orders, { notes: changed, joined: given > 0 });
    given += orders.length;
    if (!done || orders.length === 0) break;
  }
  return { given, stops: [...stops.values()] };
}
