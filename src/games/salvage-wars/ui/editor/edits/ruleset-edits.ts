import { setAt, startsWith, valueAt, type ValuePath } from '../../../../../store/editor/paths.ts';
import { STANDARD_RULESET } from '../../../content/standard-ruleset.ts';
import { UNIT_TYPES, type ComplexGrade } from '../../../rules/pieces.ts';
import type { CombatColumn, Ruleset } from '../../../rules/ruleset.ts';

export const COLUMNS: ValuePath = ['combat', 'columns'];

/** A column is compared with the standard one of the same odds, wherever that stands. */
function standardColumn(ruleset: Ruleset, index: number): CombatColumn | undefined {
  const [ours, standard] = [ruleset.combat.columns, STANDARD_RULESET.combat.columns];
  const column = ours[index];
  const twin = standard.find(
    ({ attack, defence }) => attack === column?.attack && defence === column.defence,
  );
  return twin ?? (ours.length === standard.length ? standard[index] : undefined);
}

/** The standard value for a path into a ruleset; undefined in a row or column that the standard lacks. */
export function standardAt(ruleset: Ruleset, path: ValuePath): unknown {
  if (path.length <= COLUMNS.length || !startsWith(path, COLUMNS)) return valueAt(STANDARD_RULESET, path);
  return valueAt(standardColumn(ruleset, Number(path[COLUMNS.length])), path.slice(COLUMNS.length + 1));
}

const PRICED_BY_STRENGTH = UNIT_TYPES.filter(
  (type) => STANDARD_RULESET.units[type].cost === STANDARD_RULESET.units[type].strength,
);

/** 2.1: the variant prices most types at their strength. */
export const pricedByStrength = (ruleset: Ruleset): Ruleset =>
  PRICED_BY_STRENGTH.reduce(
    (priced, type) => setAt(priced, ['units', type, 'cost'], ruleset.units[type].strength),
    ruleset,
  );

const gcd = (a: number, b: number): number => (b > 0 ? gcd(b, a % b) : a);

/** Odds to stand between two columns, or one step beyond the only one given. */
function oddsBetween(below: CombatColumn | undefined, above: CombatColumn | undefined): [number, number] {
  if (below && above) return [below.attack + above.attack, below.defence + above.defence];
  if (below) return [below.attack + below.defence, below.defence];
  return above ? [above.attack, above.attack + above.defence] : [1, 1];
}

/** A new column at this index, with its neighbour's results. */
export function insertColumn(ruleset: Ruleset, index: number): Ruleset {
  const { columns } = ruleset.combat;
  const [below, above] = [columns[index - 1], columns[index]];
  const [attack, defence] = oddsBetween(below, above);
  const common = gcd(attack, defence) || 1;
  const column = { ...(below ?? above), attack: attack / common, defence: defence / common };
  return setAt(ruleset, COLUMNS, [...columns.slice(0, index), column, ...columns.slice(index)]);
}

export function addRatings(ruleset: Ruleset, grade: ComplexGrade): Ruleset {
  const { ratings } = ruleset.complexes[grade];
  const last = ratings.at(-1);
  const path = ['complexes', grade, 'ratings', ratings.length];
  return last ? setAt(ruleset, path, { ...last, damage: last.damage + 1 }) : ruleset;
}
