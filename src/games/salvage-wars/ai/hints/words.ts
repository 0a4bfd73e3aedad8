import { DIE_FACES } from '../../../../core/dice.ts';
import { count, listOf } from '../../../../core/text.ts';
import { isComplex, type Complex, type Salvage, type Unit, type UnitRef } from '../../rules/pieces.ts';
import type { CombatResult } from '../../rules/ruleset.ts';
import { unitName } from '../../rules/wording.ts';

/** "JB r3" for one unit, and "2 JBs and 1 BB" for more. */
export function groupName(units: readonly UnitRef[]): string {
  const [only] = units;
  if (only && units.length === 1) return unitName(only);
  const types = [...new Set(units.map(({ type }) => type))];
  return listOf(types.map((type) => count(units.filter((unit) => unit.type === type).length, type)));
}

export const salvageName = (item: Salvage): string =>
  item.kind === 'chit' ? `the ${item.grade} chit` : `the ${item.type} wreck`;

/** "4 rolls in 6 destroy it" */
export function prospect(target: Unit | Complex, results: readonly CombatResult[]): string {
  const rolls = (wanted: readonly CombatResult[], verb: string, rest: string): string => {
    const faces = results.filter((result) => wanted.includes(result)).length;
    return `${count(faces, 'roll')} in ${DIE_FACES} ${verb}${faces === 1 ? 's' : ''} it${rest}`;
  };
  if (isComplex(target))
    return target.grade === 'neutral' ? rolls(['DE'], 'capture', '') : rolls(['DR', 'DE'], 'damage', '');
  return results.includes('DE') ? rolls(['DE'], 'destroy', '') : rolls(['DR'], 'drive', ' back');
}
