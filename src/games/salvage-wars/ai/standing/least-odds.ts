import type { StandingOrder } from '../../rules/notes.ts';
import type { CombatColumn, Ruleset } from '../../rules/ruleset.ts';

/** A column as `leastOdds` holds it. */
export const ratioOf = ({ attack, defence }: CombatColumn): number => attack / defence;

/** The worst column on which a unit under this order attacks. Unless told, it wants one that can win and cannot cost a unit. */
export function leastColumn({ combat: { columns } }: Ruleset, order: StandingOrder | undefined): number {
  const least = order && 'leastOdds' in order ? order.leastOdds : undefined;
  const found = columns.findIndex((column) =>
    least === undefined
      ? column.results.includes('DE') && !column.results.includes('AE')
      : ratioOf(column) >= least,
  );
  return found < 0 ? columns.length - 1 : found;
}
