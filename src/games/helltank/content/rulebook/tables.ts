import { ruleTable, section, type Chapter, type RuleTable } from '../../../../core/rulebook/blocks.ts';
import { signed } from '../../../../core/text.ts';
import { COMBAT_COLUMNS, COMBAT_ROWS, MOBILITY_CLASSES, type Ruleset } from '../../rules/ruleset.ts';
import { COLUMN_NAMES, ROW_NAMES } from '../names.ts';
import { cellsOf, J, X } from './statements.ts';

const cell = cellsOf('X');

const combatTable = ({ combat }: Ruleset): RuleTable =>
  ruleTable(
    'Combat Results Table: the highest modified roll that hits',
    'X',
    ['Weapon', ...COMBAT_COLUMNS.map((column) => COLUMN_NAMES[column])],
    COMBAT_ROWS.map((row) => [
      ROW_NAMES[row],
      ...COMBAT_COLUMNS.map((column) => cell(combat[row][column] ?? 'never', 'combat', row, column)),
    ]),
  );

function modifiersTable({ modifiers }: Ruleset): RuleTable {
  const cover = (['woods', 'town'] as const).flatMap((terrain) =>
    MOBILITY_CLASSES.map(
      (mobility) =>
        [
          `The target is Class ${mobility}, in ${terrain === 'town' ? 'a town' : terrain}`,
          modifiers[terrain][mobility],
        ] as const,
    ),
  );
  const rows = [
    ...cover,
    ['The target is evading', modifiers.evading],
    ['An IFV, Hover or Hawk Team in a town fires into the same or the next town hex', modifiers.streetFight],
    ['The target is tracked and in the canal, and is no Helltank', modifiers.canal],
    ['The firer and the target share a hex', modifiers.sameHex],
  ] as const;
  return ruleTable(
    'Die modifiers: a plus helps the target',
    'H',
    ['When', 'Add'],
    rows.flatMap(([when, amount]) => (amount === 0 ? [] : [[when, signed(amount)]])),
  );
}

export const tablesChapter = (ruleset: Ruleset): Chapter => ({
  title: '15. The combat table',
  sections: [
    section(
      '15.0',
      'To hit',
      X(
        'Our copy of this table breaks off in its third row. The rest is ours, and agrees with every shot in the examples of play.',
      ),
      combatTable(ruleset),
      modifiersTable(ruleset),
      J(
        'Add every line that applies, so **cover** and evading count together. A unit on a bridge is not in the canal.',
      ),
    ),
  ],
});
