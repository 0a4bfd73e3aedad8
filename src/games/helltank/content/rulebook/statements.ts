import type { Path } from '../../../../core/data.ts';
import { statedBy, type Stating, type TableCell } from '../../../../core/rulebook/blocks.ts';
import type { Availability } from '../../rules/ruleset.ts';
import { HELLTANK_FIELDS } from '../fields.ts';

// One for each of the game's origins.
export const H: Stating = statedBy('H');
export const J: Stating = statedBy('J');
export const X: Stating = statedBy('X');

/** Makes the cells of a table whose own origin is `usual`. Each is tagged if its value in the ruleset has another. */
export const cellsOf =
  (usual: string) =>
  (text: string | number, ...path: Path): TableCell => {
    const origin = HELLTANK_FIELDS.originOf(['ruleset', ...path])?.origin ?? usual;
    return origin === usual ? String(text) : [String(text), origin];
  };

export function periodsText({ from, until }: Availability): string {
  if (from > until) return 'no period';
  if (from === until) return `Period ${from}`;
  return from === 'A' && until === 'G' ? 'every period' : `Periods ${from} to ${until}`;
}
