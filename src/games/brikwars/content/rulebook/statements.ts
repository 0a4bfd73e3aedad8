import { ruleTable, statedBy, type RuleTable, type Stating } from '../../../../core/rulebook/blocks.ts';
import type { BattleRules } from '../../rules/battle-rules.ts';
import { effectText, rollLabel, type KerPowTable } from '../../rules/ker-pow.ts';

// One for each of the game's origins.
export const B: Stating = statedBy('B');
export const J: Stating = statedBy('J');
export const X: Stating = statedBy('X');

/** For a table's cell, where 0 means that there is none. */
export const inchesOrNone = (inches: number): string => (inches === 0 ? '–' : `${inches}"`);

/** The lines of a Ker-Pow table. `played` has our ruling for each line that needs one. */
export const kerPowTable = <Id extends string>(
  table: KerPowTable<Id>,
  rules: BattleRules,
  played: Readonly<Partial<Record<NoInfer<Id>, string>>>,
): RuleTable =>
  ruleTable(
    `${table.name}: 1d${table.die}, plus the amount by which the Damage beat the Armor`,
    'B',
    ['Roll', 'Result', ['How it is played here', 'J']],
    table.lines.map((line) => [
      rollLabel(table, line),
      `**${line.title}** · ${effectText(line, rules)}`,
      played[line.id] ?? '',
    ]),
  );
