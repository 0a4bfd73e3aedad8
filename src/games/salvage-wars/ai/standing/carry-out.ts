import type { Notes } from '../../rules/notes.ts';
import type { Order } from '../../rules/orders.ts';
import { isSetup } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { give } from '../order-plan.ts';
import { attackOrder, strikesInPlace } from '../plan/attacks.ts';
import { unitTargets } from '../plan/targets.ts';
import { carryOutFactory } from './factory.ts';
import { notesOf, openLedger, type Ledger, type Stoppage } from './ledger.ts';
import { carryOutMoves } from './moves.ts';

export interface CarriedOut {
  /** Accepted in sequence, with any that roll at the end. */
  readonly orders: Order[];
  /** The notes as they stand once the orders are given. */
  readonly notes: Notes;
  readonly stops: Stoppage[];
}

/** One attack by hunters and guards, at odds that cannot cost them a unit. Its roll may change the next. */
function carryOutAttack({ outlook, orders }: Ledger): void {
  const units = [...orders]
    .filter(([, { kind }]) => kind === 'hunt' || kind === 'guard')
    .map(([unit]) => unit);
  const [strike] = strikesInPlace(outlook, units, unitTargets(outlook), true);
  if (strike) give(outlook.planned, attackOrder(strike));
}

/**
 * Turns the active side's standing orders into ordinary orders for the present phase.
 * Call it again, with the new View and notes, until it gives none; it never ends a phase.
 */
export function carryOut(view: View, notes: Notes): CarriedOut {
  if (isSetup(view.phase) || view.phase === 'over') return { orders: [], notes, stops: [] };
  const ledger = openLedger(view, notes);
  if (view.phase === 'factory') carryOutFactory(ledger);
  if (view.phase === 'move') carryOutMoves(ledger);
  if (view.phase === 'attack') carryOutAttack(ledger);
  return { orders: ledger.outlook.planned.orders, notes: notesOf(ledger), stops: ledger.stops };
}
