import { unitsOf } from '../../rules/lookup.ts';
import type { Notes, QueuedJob, StandingOrder } from '../../rules/notes.ts';
import type { ComplexId, Unit } from '../../rules/pieces.ts';
import type { View } from '../../rules/view.ts';
import { outlookOf, type Outlook } from '../judge/outlook.ts';
import { STYLES } from '../style.ts';

/** Why a unit or complex did not do all that it was told. */
export interface Stoppage {
  readonly id: string;
  readonly reason: string;
}

/** A side's standing orders while they are being carried out. Whatever is finished is deleted. */
export interface Ledger {
  readonly outlook: Outlook;
  readonly orders: Map<Unit, StandingOrder>;
  readonly queues: Map<ComplexId, readonly QueuedJob[]>;
  readonly stops: Stoppage[];
}

/** Leaves out the orders of units that are gone, and the queues of complexes that are lost. */
export function openLedger(view: View, notes: Notes): Ledger {
  const outlook = outlookOf(view, STYLES.normal);
  const { state, side } = outlook;
  const given = new Map(Object.entries(notes.orders));
  const orders = new Map<Unit, StandingOrder>();
  for (const unit of unitsOf(state, side)) {
    const order = given.get(unit.id);
    if (order) orders.set(unit, order);
  }
  const queues = new Map<ComplexId, readonly QueuedJob[]>();
  for (const { id, side: holder } of state.complexes) {
    const queue = notes.queues[id];
    if (queue && holder === side) queues.set(id, queue);
  }
  return { outlook, orders, queues, stops: [] };
}

export const notesOf = ({ orders, queues }: Ledger): Notes => ({
  orders: Object.fromEntries([...orders].map(([{ id }, order]) => [id, order])),
  queues: Object.fromEntries(queues),
});

export function stop(ledger: Ledger, { id }: { readonly id: string }, reason: string): void {
  ledger.stops.push({ id, reason });
}

/** For an order that can never be carried out. */
export function abandon(ledger: Ledger, unit: Unit, reason: string): void {
  ledger.orders.delete(unit);
  stop(ledger, unit, reason);
}
