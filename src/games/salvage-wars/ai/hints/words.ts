import { DIE_FACES } from '../../../../core/dice.ts';
import { count, listOf } from '../../../../core/text.ts';
import { effectOf, type Effect } from '../../rules/combat/effect.ts';
import { combatantOf } from '../../rules/combat/losses.ts';
import type { Complex, Salvage, Unit, UnitRef } from '../../rules/pieces.ts';
import type { CombatResult, Ruleset } from '../../rules/ruleset.ts';
import { unitName } from '../../rules/wording.ts';

/** "JB r3" for one unit, "2 JBs and 1 BB" for more, and "7 BOPPERs" for a mixed force. */
export function groupName(units: readonly UnitRef[]): string {
  const [only] = units;
  if (only && units.length === 1) return unitName(only);
  const types = [...new Set(units.map(({ type }) => type))];
  if (types.length > 2) return count(units.length, 'BOPPER');
  return listOf(types.map((type) => count(units.filter((unit) => unit.type === type).length, type)));
}

export const salvageName = (item: Salvage): string =>
  item.kind === 'chit' ? `the ${item.grade} chit` : `the ${item.type} wreck`;

/** What an attack may hope for, the best first. */
const HOPES: readonly (readonly [Effect['kind'], verb: string, rest: string])[] = [
  ['captured', 'capture', ''],
  ['damage', 'damage', ''],
  ['targetDestroyed', 'destroy', ''],
  ['targetRetreats', 'drive', ' back'],
];

/** "4 rolls in 6 destroy it" */
export function prospect(target: Unit | Complex, results: readonly CombatResult[], ruleset: Ruleset): string {
  const effects = results.map((result) => effectOf(result, true, combatantOf(target), ruleset).kind);
  for (const [kind, verb, rest] of HOPES) {
    const faces = effects.filter((effect) => effect === kind).length;
    if (faces > 0)
      return `${count(faces, 'roll')} in ${DIE_FACES} ${verb}${faces === 1 ? 's' : ''} it${rest}`;
  }
  return 'no roll harms it';
}
