import type { Path } from '../../../../core/data.ts';
import { DIE_FACES } from '../../../../core/dice.ts';
import { listOf } from '../../../../core/text.ts';
import { checkRanges } from '../../../../files/check-ranges.ts';
import { checkName, checkTitle, type Findings } from '../../../../files/findings.ts';
import { LIMITS } from '../../../../files/limits.ts';
import { SALVAGE_FIELDS } from '../../content/fields.ts';
import { columnName } from '../../rules/combat/odds.ts';
import {
  COMPLEX_GRADES,
  GRADES,
  isProgrammed,
  PROGRAMMED_TYPES,
  UNIT_TYPES,
  type ComplexGrade,
} from '../../rules/pieces.ts';
import type { ComplexSpec, Ruleset } from '../../rules/ruleset.ts';

function checkRolls(report: Findings, path: Path, entries: readonly unknown[], what: string): void {
  if (entries.length !== DIE_FACES)
    report.fault(
      path,
      `${what} needs one entry for each roll from 1 to ${DIE_FACES}, and has ${entries.length}.`,
    );
}

function checkComplex(report: Findings, grade: ComplexGrade, { destroyedAt, ratings }: ComplexSpec): void {
  const name = `The ${grade} complex`;
  if (grade === 'neutral' && destroyedAt !== null)
    report.error(['destroyedAt'], 'The Neutral complex takes no damage, so it cannot be destroyed.');
  if (grade !== 'neutral' && destroyedAt === null)
    report.error(['destroyedAt'], `${name} needs an amount of damage that destroys it.`);
  if (ratings[0]?.damage !== 0) report.fault(['ratings'], `${name} needs ratings that start at 0 damage.`);
  ratings.forEach(({ damage }, n) => {
    const path = ['ratings', n, 'damage'];
    if (damage <= (ratings[n - 1]?.damage ?? -Infinity))
      report.error(path, `${name}’s ratings must go by rising damage.`);
    else if (n > 0 && damage >= (destroyedAt ?? 0))
      report.warn(path, `${name} never uses its ratings for ${damage} damage.`);
  });
}

function checkColumns(report: Findings, columns: Ruleset['combat']['columns']): void {
  if (columns.length === 0) report.fault([], 'The combat table needs at least one column.');
  columns.forEach((column, n) => {
    const before = columns[n - 1];
    checkRolls(report, [n, 'results'], column.results, `Combat column ${columnName(column)}`);
    if (before && column.attack * before.defence <= before.attack * column.defence)
      report.error(
        [n],
        `Combat columns must go by rising odds, and ${columnName(column)} follows ${columnName(before)}.`,
      );
  });
}

/** Says whether the engine can be asked questions under this ruleset. */
export function checkRuleset(report: Findings, ruleset: Ruleset): boolean {
  const { units, complexes, combat } = ruleset;
  const small = report.survives(() => {
    report.fits(['combat', 'columns'], combat.columns.length, LIMITS.columns, 'combat columns');
    for (const grade of COMPLEX_GRADES)
      report.fits(
        ['complexes', grade, 'ratings'],
        complexes[grade].ratings.length,
        LIMITS.columns,
        'bands of ratings',
      );
    for (const grade of GRADES) {
      checkRolls(report, ['depletion', grade], ruleset.depletion[grade], `Depletion column ${grade}`);
      checkRolls(report, ['yield', grade], ruleset.yield[grade], `Yield column ${grade}`);
    }
  });
  if (!small) return false;
  return report.survives(() => {
    checkTitle(report, ruleset);
    checkRanges(report, SALVAGE_FIELDS, ruleset, ['ruleset']);
    for (const type of UNIT_TYPES) {
      checkName(report, ['units', type, 'name'], units[type].name);
      if (units[type].attacks === 'program' && !isProgrammed(type))
        report.error(
          ['units', type, 'attacks'],
          `Only ${listOf(PROGRAMMED_TYPES)} have programs, so ${type}s cannot attack by one.`,
        );
    }
    for (const grade of COMPLEX_GRADES) checkComplex(report.at('complexes', grade), grade, complexes[grade]);
    checkColumns(report.at('combat', 'columns'), combat.columns);
  });
}
