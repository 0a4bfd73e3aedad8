import type { FileType, Problem, Schema } from '../../../core/formats.ts';
import { capital, count, isolated } from '../../../core/text.ts';
import { readValue } from '../../../files/read-value.ts';
import { laidOut } from '../../../files/write.ts';
import { DESIGN_RULES } from '../content/design-rules.ts';
import { sentenceOf } from '../content/program-words.ts';
import { armyProblemsOf, armyStatsOf, squadSize } from '../rules/design/army-stats.ts';
import type { Army } from '../rules/design/army.ts';
import { brainName } from '../rules/design/crew.ts';
import type { Design } from '../rules/design/design.ts';
import type { DesignProblem } from '../rules/design/problem.ts';
import { problemsOf } from '../rules/design/problems.ts';
import { statsOf } from '../rules/design/stats.ts';
import { printDice } from '../rules/dice.ts';
import type { DesignRules } from '../rules/ruleset.ts';
import { armySchema } from './read/army.ts';
import { designSchema } from './read/design.ts';

const write = (value: Design | Army): string => `${laidOut(value)}\n`;

/** A draft may hold what no file may, such as a number past its range. That is then its only problem. */
const checked =
  <V>(schema: Schema<V>, check: (value: V, rules: DesignRules) => DesignProblem[]) =>
  (value: V): DesignProblem[] => {
    const read = readValue(schema, value);
    return read.ok ? check(read.value, DESIGN_RULES) : [unreadable(read.error)];
  };

export const unreadable = ({ message, path }: Pick<Problem, 'message' | 'path'>): DesignProblem => ({
  severity: 'error',
  message,
  mend: '',
  rule: '',
  path,
  hexes: [],
});

const priced = (points: number, what: string): string => `${String(points).padStart(5)}  ${what}`;

function describeDesign(design: Design): string[] {
  const { cost, move, mass, armor, skill, bill } = statsOf(design, DESIGN_RULES);
  const figures = [
    count(cost, 'point'),
    `Move ${move}"`,
    `Armor ${printDice(armor)}`,
    ...(skill ? [`Skill ${printDice(skill)}`] : []),
    ...(mass === undefined ? [] : [`Mass ${mass}`]),
  ];
  const brains = ('brains' in design && design.brains) || [];
  return [
    `${capital(design.kind)}: ${figures.join(', ')}`,
    ...bill.map(({ value, label, numbers }) => priced(value, numbers ? `${label}: ${numbers}` : label)),
    ...brains.flatMap(({ program = [] }, b) =>
      program.map((line, n) => `${brainName(brains, b)}, line ${n + 1}: ${sentenceOf(line)}`),
    ),
  ];
}

function describeArmy(army: Army): string[] {
  const { cost, models, squads, machines } = armyStatsOf(army, DESIGN_RULES);
  return [
    `${cost} of ${count(army.limit, 'point')}, ${count(models, 'model')}`,
    ...army.squads.map((squad, n) =>
      priced(squads[n] ?? 0, `${isolated(squad.name)}, a squad of ${squadSize(squad)}`),
    ),
    ...army.machines.map((entry, n) =>
      priced(machines[n] ?? 0, `${entry.count} × ${isolated(entry.design.name)}`),
    ),
  ];
}

export const DESIGN_TYPE: FileType<Design> = {
  read: designSchema,
  problems: checked(designSchema, problemsOf),
  readsWithErrors: true,
  write,
  describe: describeDesign,
};

export const ARMY_TYPE: FileType<Army> = {
  read: armySchema,
  problems: checked(armySchema, armyProblemsOf),
  readsWithErrors: true,
  write,
  describe: describeArmy,
};

export const OTHER_KINDS: Readonly<Record<string, FileType>> = { design: DESIGN_TYPE, army: ARMY_TYPE };
