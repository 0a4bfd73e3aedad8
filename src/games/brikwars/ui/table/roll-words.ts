import { signed } from '../../../../core/text.ts';
import type { LogLine } from '../../../../ui/table/log-line.ts';
import { diceOf } from '../../rules/dice.ts';
import type { AttackKind, Cause, EventOf, Roll } from '../../rules/events.ts';
import { isAllOnes } from '../../rules/resolution.ts';
import { aimName, fullName, weaponName, type Setting } from './phrases.ts';

/** A line of the log, with only what differs from the usual. */
export type Words = Pick<LogLine, 'text' | 'rule'> & Partial<LogLine>;

/** More would bury the sentence, which gives the total. */
const MOST_DICE = 6;

export function diceShown(...rolls: (Roll | undefined)[]): Pick<LogLine, 'dice' | 'faces'> {
  const made = rolls.filter((each) => each !== undefined);
  return {
    dice: made.flatMap(({ faces }) => faces).slice(0, MOST_DICE),
    faces: made.flatMap(({ formula, faces }) => (faces.length > 0 ? diceOf(formula).faces : [])),
  };
}

/** "9 (1d10+2)", or just "4" for a flat number. */
const totalText = ({ formula, faces, total }: Roll): string =>
  faces.length > 0 ? `${total} (${formula})` : String(total);

const DEEDS: Readonly<
  Record<AttackKind, readonly [rule: string, (weapon: string, target: string) => string]>
> = {
  shot: ['4.1', (weapon, target) => `fires its ${weapon} at ${target}`],
  throw: ['4.1', (weapon, target) => `throws its ${weapon} at ${target}`],
  bomb: ['7.4.3', (weapon, target) => `drops its ${weapon} on ${target}`],
  blow: ['4.2', (weapon, target) => `strikes ${target} with its ${weapon}`],
  counter: ['4.2', (weapon, target) => `strikes back at ${target} with its ${weapon}`],
  parting: ['4.2', (weapon, target) => `has a free blow with its ${weapon} as ${target} breaks off`],
  stray: ['RV.4.1', (_, target) => `has a friend, ${target}, in its line of fire`],
};

export function attackWords(setting: Setting, event: EventOf<'Attacked'>): Words {
  const { model, weapon, kind, usage, modifier, roll: skill, handicap, first, hit } = event;
  const [rule, deed] = DEEDS[kind];
  const target = event.target === model ? `hex ${event.hex}` : aimName(setting, event);
  const less = [modifier, -(handicap?.total ?? 0)]
    .filter((value) => value !== 0)
    .map((value) => ` ${signed(value)}`);
  const test =
    skill && (isAllOnes(skill) ? 'all ones' : `Skill ${skill.total}${less.join('')} against ${usage}`);
  const feat = first ? 'a Stupendous Feat rolls again, ' : '';
  const working = test ?? (kind === 'stray' ? 'the shot goes on' : 'too close to miss');
  return {
    text: `${fullName(setting, model)} ${deed(weaponName(setting, model, weapon), target)}: ${feat}${working}, a ${hit ? 'hit' : 'miss'}.`,
    rule,
    hexes: [event.hex, event.from],
    ...diceShown(skill, handicap),
  };
}

const HARMS: Readonly<Record<Cause, readonly [rule: string, name: string]>> = {
  weapon: ['4.1', 'Damage'],
  blast: ['4.3', 'Blast Damage'],
  collision: ['7.5', 'Collision Damage'],
  fall: ['4.3', 'Falling Damage'],
  recoil: ['RV.3.2', 'The blow’s own Damage'],
  flailing: ['RV.3.3', 'Flailing Damage'],
};

export function damageWords(setting: Setting, event: EventOf<'DamageRolled'>): Words {
  const { damage, armor, harmed } = event;
  const [rule, name] = HARMS[event.cause];
  const verb = harmed ? 'beats' : isAllOnes(damage) ? 'is all ones, and never beats' : 'does not beat';
  return {
    text: `${name} ${totalText(damage)} ${verb} Armor ${totalText(armor)} of ${aimName(setting, event)}.`,
    rule,
    ...diceShown(damage),
  };
}
