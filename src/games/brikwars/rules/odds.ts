import { distributionOf, type Dice, type Distribution } from './dice.ts';

export interface Shot {
  readonly skill: Dice;
  readonly usage: number;
  readonly damage: Dice;
  readonly armor: Dice;
  /** Added to the Skill roll. */
  readonly modifier?: number;
  /** Rolled, and taken from the Skill roll. */
  readonly handicap?: Dice;
}

export interface ShotOdds {
  readonly hit: number;
  /** The chance to hit and then beat the Armor. */
  readonly harm: number;
}

/** A roll that fails on all ones, which is the only way to its least total. */
function withoutAllOnes(dice: Dice): Distribution {
  const { least, chances } = distributionOf(dice);
  return { least, chances: dice.faces.length > 0 ? [0, ...chances.slice(1)] : chances };
}

function difference(first: Distribution, second: Distribution): Distribution {
  const last = second.chances.length - 1;
  const chances = Array<number>(first.chances.length + last).fill(0);
  for (let a = 0; a < first.chances.length; a++) {
    const chance = first.chances[a] ?? 0;
    for (let b = 0; b <= last; b++) {
      chances[a + last - b] = (chances[a + last - b] ?? 0) + chance * (second.chances[b] ?? 0);
    }
  }
  return { least: first.least - second.least - last, chances };
}

function atLeast({ least, chances }: Distribution, total: number): number {
  const chance = chances.slice(Math.max(0, Math.ceil(total - least))).reduce((a, b) => a + b, 0);
  return Math.min(1, chance);
}

export function hitChance(shot: Omit<Shot, 'damage' | 'armor'>): number {
  const skill = withoutAllOnes(shot.skill);
  const roll = shot.handicap ? difference(skill, distributionOf(shot.handicap)) : skill;
  return atLeast(roll, shot.usage - (shot.modifier ?? 0));
}

function multiplied({ least, chances }: Distribution, times: number): Distribution {
  const length = (chances.length - 1) * times + 1;
  return { least: least * times, chances: Array.from({ length }, (_, n) => chances[n / times] ?? 0) };
}

/**
 * By how much a hit's Damage, multiplied by `times`, beats the Armor.
 * Rolls of all ones are left out, so the chances may total under 1.
 */
export function marginsOf(damage: Dice, armor: Dice, times = 1): Distribution {
  const roll = withoutAllOnes(damage);
  return difference(times > 1 ? multiplied(roll, times) : roll, distributionOf(armor));
}

/** The chance that a hit harms. */
export const pierceChance = (damage: Dice, armor: Dice, times = 1): number =>
  atLeast(marginsOf(damage, armor, times), 1);

/** Exact, by 4.1. The package's `shotOdds` takes the dice as text. */
export function shotOdds(shot: Shot): ShotOdds {
  const hit = hitChance(shot);
  return { hit, harm: hit * pierceChance(shot.damage, shot.armor) };
}
