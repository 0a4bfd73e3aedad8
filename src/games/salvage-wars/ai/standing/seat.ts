import { unitsOf } from '../../rules/lookup.ts';
import { fights, type Notes } from '../../rules/notes.ts';
import type { Order } from '../../rules/orders.ts';
import type { Unit } from '../../rules/pieces.ts';
import { programAllows } from '../../rules/programs.ts';
import type { View } from '../../rules/view.ts';

/** What a side has before it when it must decide. */
export interface Sight {
  readonly own: View;
  /** What the screen shows. Whatever is said aloud must rest on this alone, as far as programs go. */
  readonly shown: View;
  readonly notes: Notes;
}

/** One side's place at a game, as standing orders need it. */
export interface Seat {
  /** Null once the side has no decision, or the player has called a halt. */
  look(): Sight | null;
  /** Resolves to whether all the orders were carried out. */
  give(orders: readonly Order[], options?: { notes?: Notes; joined?: boolean }): Promise<boolean>;
}

/** The hunters and guards whose doings would betray a program that the screen does not show. */
export const secretFighters = ({ shown, notes }: Sight): Unit[] =>
  unitsOf(shown, shown.side).filter(
    (unit) => fights(notes.orders[unit.id]) && programAllows(shown, unit, unit.type) === null,
  );
