import { DIE_FACES } from '../../../../core/dice.ts';
import { checkRanges } from '../../../../files/check-ranges.ts';
import { checkName, checkTitle, repeats, type Findings } from '../../../../files/findings.ts';
import { LIMITS } from '../../../../files/limits.ts';
import { HELLTANK_FIELDS } from '../../content/fields.ts';
import { HIT_COLUMNS } from '../../content/names.ts';
import { UNIT_TYPES, WEAPON_KINDS, type Availability, type Ruleset } from '../../rules/ruleset.ts';

function checkUnits(report: Findings, { units }: Ruleset): void {
  for (const type of UNIT_TYPES) {
    const { name, sma, ema, weapons } = units[type];
    const unit = report.at('units', type);
    checkName(unit, ['name'], name);
    if (weapons.length === 0) unit.fault(['weapons'], `The ${name} needs at least one kind of weapon.`);
    if (repeats(weapons).length > 0) unit.fault(['weapons'], `The ${name} lists a kind of weapon twice.`);
    if (ema !== null && ema < sma)
      unit.warn(['ema'], `The ${name} is slower when it evades than when it does not.`);
  }
}

function checkAvailability(report: Findings, ruleset: Ruleset): void {
  for (const kind of WEAPON_KINDS) checkName(report, ['weapons', kind, 'name'], ruleset.weapons[kind].name);
  for (const table of ['weapons', 'rounds'] as const)
    for (const [key, { from, until }] of Object.entries<Availability>(ruleset[table]))
      if (from > until)
        report.warn(
          [table, key, 'until'],
          `Period ${until} comes before Period ${from}, so “${key}” is never available.`,
        );
}

function checkHits(report: Findings, hits: Ruleset['helltank']['hits']): void {
  if (hits.length === 0) report.fault([], 'Helltank Hits needs at least one row.');
  if (!report.fits([], hits.length, LIMITS.columns, 'rows of Helltank Hits')) return;
  hits.forEach(({ range, points }, n) => {
    if (points.length !== HIT_COLUMNS.length)
      report.fault(
        [n, 'points'],
        `A row of Helltank Hits has ${HIT_COLUMNS.length} numbers, not ${points.length}.`,
      );
    if (range <= (hits[n - 1]?.range ?? -1))
      report.error([n, 'range'], 'Each row of Helltank Hits needs a longer range than the last.');
  });
}

export function checkRuleset(report: Findings, ruleset: Ruleset): void {
  const { helltank, victory, depot } = ruleset;
  checkTitle(report, ruleset);
  checkRanges(report, HELLTANK_FIELDS, ruleset, ['ruleset']);
  checkUnits(report, ruleset);
  checkAvailability(report, ruleset);
  checkHits(report.at('helltank', 'hits'), helltank.hits);
  if (victory.marginal > victory.clear || victory.clear > victory.decisive)
    report.error(
      ['victory', 'clear'],
      'The ratios for a marginal, a clear and a decisive victory must not fall.',
    );
  for (const [key, column] of Object.entries(depot))
    if (column.length !== DIE_FACES)
      report.fault(
        ['depot', key],
        `This needs a number for each of the ${DIE_FACES} rolls, and has ${column.length}.`,
      );
}
