import { DIE_FACES } from '../../../../core/dice.ts';
import { listOf } from '../../../../core/text.ts';
import type { Armament, Chance, Prospect, Spread } from '../../rules/preview/chances.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import { ROUND_NAMES } from '../../rules/wording.ts';
import { needsText, percent, unitName } from '../table/phrases.ts';

/** "67%", or "0–67%" against a face-down unit. */
export const spreadText = ([least, most]: Spread): string =>
  least === most ? percent(most) : `${percent(least).replace('%', '')}–${percent(most)}`;

/** "67%, or 33% if it evades" */
export const chanceText = ({ standing, evading }: Chance): string =>
  `${spreadText(standing)}${evading ? `, or ${spreadText(evading)} if it evades` : ''}`;

/** "needs 4 or less; die +2 cover; hits on 2 in 6" */
export const workingText = ({ odds }: Chance): string =>
  odds
    ? `${needsText(odds.needs, odds.modifiers)}; hits ${odds.hitsOn} in ${DIE_FACES}`
    : 'it depends on the type that is face down';

export const armamentName = (
  { weapons }: Ruleset,
  { kind, round }: Pick<Armament, 'kind' | 'round'>,
): string => (round ? ROUND_NAMES[round] : weapons[kind].name);

/** Every unit that a shot attacks, apart from `besides`. */
export const endangeredText = (ruleset: Ruleset, { aim, chances }: Prospect, besides?: Chance): string =>
  listOf(
    chances
      .filter((chance) => chance !== besides)
      .map(
        (chance) =>
          `${chance.target.side === aim.unit.side ? 'your own ' : ''}${unitName(ruleset, chance.target)} (${chanceText(chance)})`,
      ),
  );

/** The whole of a shot in one line. `meant` is the enemy that it is aimed at. */
export function shotText(ruleset: Ruleset, prospect: Prospect, meant: Chance | undefined): string {
  const others = endangeredText(ruleset, prospect, meant);
  const weapon = armamentName(ruleset, prospect.aim);
  if (!meant) return `${weapon} at ${prospect.aim.hex}: it attacks ${others || 'no unit'}.`;
  return `${weapon} at ${unitName(ruleset, meant.target)}: ${chanceText(meant)} (${workingText(meant)}).${others && ` It also attacks ${others}.`}`;
}
