import { ranked } from '../../../../core/best.ts';
import { flies } from '../../rules/lookup.ts';
import type { Unit } from '../../rules/pieces.ts';
import type { PublicState } from '../../rules/state.ts';
import { cellOf, turnsBetween } from '../travel.ts';
import type { Errand, Find } from './errands.ts';

/** A site is worth this much less for each other SB that is bound for it, since digging wears it down. */
const SHARED_SITE = 0.8;

/** The share of a find that is left for an SB, given where the others are bound and who stands on it. */
export function shareLeft(state: PublicState, unit: Unit, find: Find, others: Iterable<Errand>): number {
  const { hex } = find.cell;
  if (state.units.some((other) => other.hex === hex && other.side !== unit.side && !flies(state, other.type)))
    return 0;
  let rivals = 0;
  for (const errand of others) if (errand.task === 'collect' && errand.find === find) rivals++;
  if (find.isSite) return SHARED_SITE ** rivals;
  const isTaken = rivals > 0 || !state.debris.some(({ item }) => item.id === find.item.id);
  return isTaken ? 0 : 1;
}

/** The order in which SBs choose: whichever is nearest to some salvage goes first, so that no claim changes hands. */
export const inChoosingOrder = (state: PublicState, units: readonly Unit[], finds: readonly Find[]): Unit[] =>
  ranked(units, (unit) => {
    const here = cellOf(state, unit);
    return -finds.reduce(
      (least, { cell }) => Math.min(least, turnsBetween(state, 'SB', here, cell)),
      Infinity,
    );
  });
