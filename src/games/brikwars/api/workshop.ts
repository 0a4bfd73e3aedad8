import { isObject } from '../../../core/data.ts';
import { ok, type Result } from '../../../core/result.ts';
import { fromProgram } from '../../../files/from-program.ts';
import { quote, type ReadError } from '../../../files/read-failure.ts';
import { parseFile, readParsed } from '../../../files/read-text.ts';
import { wholeArgument } from '../../../match/arguments.ts';
import { DESIGN_RULES } from '../content/design-rules.ts';
import { FAMILY } from '../files/family.ts';
import { ARMY_TYPE, DESIGN_TYPE, OTHER_KINDS, unreadable } from '../files/workshop-types.ts';
import { armyStatsOf as armyStats, type ArmyStats } from '../rules/design/army-stats.ts';
import type { Army } from '../rules/design/army.ts';
import type { Design } from '../rules/design/design.ts';
import type { DesignProblem } from '../rules/design/problem.ts';
import type { StatsFor } from '../rules/design/stat-types.ts';
import { statsOf as designStats } from '../rules/design/stats.ts';
import { parseDice, type Dice } from '../rules/dice.ts';
import { shotOdds as oddsOf, type ShotOdds } from '../rules/odds.ts';

const designs = fromProgram(FAMILY, 'design', DESIGN_TYPE);
const armies = fromProgram(FAMILY, 'army', ARMY_TYPE);

type Parser<V> = (input: Uint8Array | string) => Result<V, ReadError>;

const parserOf =
  <V>(kind: string): Parser<V> =>
  (input) => {
    const result = readParsed(FAMILY, OTHER_KINDS, parseFile(input), { kind });
    return result.ok ? ok(result.value.value as V) : result;
  };

/** A design that breaks a rule of construction still parses. */
export const parseDesign: Parser<Design> = parserOf('design');
export const parseArmy: Parser<Army> = parserOf('army');

export const writeDesign = (design: Design): string => designs.write(designs.ready(design));
export const writeArmy = (army: Army): string => armies.write(armies.ready(army));

export const statsOf = <D extends Design>(design: D): StatsFor<D> =>
  designStats(designs.ready(design) as D, DESIGN_RULES);

export const armyStatsOf = (army: Army): ArmyStats => armyStats(armies.ready(army), DESIGN_RULES);

/** What keeps a value from being read at all is its only problem, and has no rule. This never throws. */
export function problemsOf(value: Design | Army): DesignProblem[] {
  const found = value?.format === 'brikwars/army' ? armies.problems(value) : designs.problems(value);
  return found.map((problem) => ({ ...unreadable(problem), ...problem }));
}

/** Dice are text, such as `2d10+4`, or a flat number. */
export interface ShotQuestion {
  readonly skill: string | number;
  readonly usage: number;
  readonly damage: string | number;
  readonly armor: string | number;
  readonly modifier?: number;
}

function diceArgument(what: string, value: string | number): Dice {
  if (typeof value !== 'string' && typeof value !== 'number') {
    throw new TypeError(`The ${what} must be dice such as "2d10+4", not ${quote(value)}.`);
  }
  const parsed = parseDice(String(value));
  if (parsed.ok) return parsed.value;
  throw new RangeError(`The ${what}, ${quote(value)}, cannot be rolled. ${parsed.error.message}`);
}

export function shotOdds(shot: ShotQuestion): ShotOdds {
  if (!isObject(shot as unknown)) {
    throw new TypeError(`A shot is an object with skill, usage, damage and armor, not ${quote(shot)}.`);
  }
  return oddsOf({
    skill: diceArgument('skill', shot.skill),
    usage: wholeArgument('The usage', shot.usage),
    damage: diceArgument('damage', shot.damage),
    armor: diceArgument('armor', shot.armor),
    modifier: wholeArgument('The modifier', shot.modifier ?? 0),
  });
}
