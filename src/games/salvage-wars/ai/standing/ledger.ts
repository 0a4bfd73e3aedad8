import { unitsOf } from '../../rules/lookup.ts';
import type { Notes, QueuedJob, StandingOrder } from '../../rules/notes.ts';
import type { ComplexId, Unit } from '../../rules/pieces.ts';
import type { View } from '../../rules/view.ts';
import { outlookOf, type Outlook } from '../judge/outlook.ts';
import { STYLES } from '../style.ts';

/** A side's standing orders while they are being carried out. Whatever is finished is deleted. */
export interface Ledger {
  readonly outlook: Outlook;
  readonly orders: Map<Unit, StandingOrder>;
  readonly queues: Map<ComplexId, readonly QueuedJob[]>;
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
  return { outlook, orders, queues };
}

export const notesOf = ({ orders, queues }: Ledger): Notes => ({
  orders: Object.fromEntries([...orders].map(([{ id }, order]) => [id, order])),
  queues: Object.fromEntries(queues),
});

/** A unit that has moved already, by hand or by its order, is left where it is. */
export const isFresh = (unit: Unit): boolean => unit.steps === 0 && !unit.halted;
