import type { Notes } from '../../rules/notes.ts';
import type { Order } from '../../rules/orders.ts';
import { isSetup } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { give } from '../order-plan.ts';
import { attackOf } from './assault.ts';
import { carryOutFactory } from './factory.ts';
import { bestHunt, fightersOf } from './hunters.ts';
import { notesOf, openLedger, type Ledger } from './ledger.ts';
import { carryOutMoves } from './moves.ts';

export interface CarriedOut {
  /** Accepted in sequence, with any that roll at the end. */
  readonly orders: Order[];
  /** The notes as they stand once the orders are given. */
  readonly notes: Notes;
}

/** One attack at a time, since its roll may change the next. */
function carryOutAttack(ledger: Ledger): void {
  const hunt = bestHunt(ledger, fightersOf(ledger));
  if (hunt) give(ledger.outlook.planned, attackOf(hunt));
}

/**
 * Turns the active side's standing orders into ordinary orders for the present phase.
 * Call it again, with the new View and notes, until it gives none; it never ends a phase.
 */
export function carryOut(view: View, notes: Notes): CarriedOut {
  if (isSetup(view.phase) || view.phase === 'over') return { orders: [], notes };
  const ledger = openLedger(view, notes);
  if (view.phase === 'factory') carryOutFactory(ledger);
  if (view.phase === 'move') carryOutMoves(ledger);
  if (view.phase === 'attack') carryOutAttack(ledger);
  return { orders: ledger.outlook.planned.orders, notes: notesOf(ledger) };
}
