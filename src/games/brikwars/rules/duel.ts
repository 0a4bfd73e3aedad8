import type { Stats, WeaponStats } from './design/stat-types.ts';
import { addDice, diceOf, flat, meanOf, withoutDice, type Dice } from './dice.ts';
import { kerPowLine, LIMB_KER_POW, VEHICLE_KER_POW, type KerPowLine, type KerPowTable } from './ker-pow.ts';
import { hitChance, marginsOf, pierceChance, type ShotOdds } from './odds.ts';
import type { DesignRules } from './ruleset.ts';

export interface Duel {
  readonly skill: Dice;
  /** One of a design's `weapons`, a `plainWeapon`, or a blow. */
  readonly weapon: Pick<WeaponStats, 'usage' | 'damage'>;
  /** For a mass driver: the Armor of what it throws, a whole number that multiplies the Damage. A Blok's is 5. */
  readonly payload?: number;
  readonly target: Stats;
  /** Aim at this one of a robot's limbs. */
  readonly limb?: number;
  /** Aim at one part of a building, such as a door. */
  readonly part?: boolean;
  readonly cover?: boolean;
  readonly airborne?: boolean;
  /** A trooper's best shield faces the shot. */
  readonly shielded?: boolean;
  /** At Ridiculously Close Range, which always hits. */
  readonly pointBlank?: boolean;
  /** Anything else that is added to the Skill roll. */
  readonly modifier?: number;
}

export interface DuelOdds extends ShotOdds {
  /** All that is added to the Skill roll, each with its reason. */
  readonly modifiers: readonly { readonly label: string; readonly value: number; readonly rule: string }[];
  readonly armor: Dice;
  /** Null where harm needs no table: a trooper dies, and a building is breached. */
  readonly table: KerPowTable | null;
  /** Each line's chance from before the shot. They add up to `harm`. */
  readonly results: readonly { readonly line: KerPowLine; readonly chance: number }[];
}

/** The chance of each line of a table, once a shot has hit. */
export function kerPowChances<Id extends string>(
  table: KerPowTable<Id>,
  damage: Dice,
  armor: Dice,
  times = 1,
): { line: KerPowLine<Id>; chance: number }[] {
  const { least, chances } = marginsOf(damage, armor, times);
  const byLine = new Map(table.lines.map((line) => [line, 0]));
  for (const [n, chance] of chances.entries()) {
    if (least + n < 1) continue;
    for (let die = 1; die <= table.die; die++) {
      const line = kerPowLine(table, die, least + n);
      byLine.set(line, (byLine.get(line) ?? 0) + chance / table.die);
    }
  }
  return [...byLine].map(([line, chance]) => ({ line, chance }));
}

/** The Armor of a door, a window or a weapon on a building (8.2). */
export function partArmor(armor: Dice, { shooting }: DesignRules): Dice {
  const loses = diceOf(shooting.partLoses);
  const left = loses.faces.reduce(
    (dice, faces) => withoutDice(dice, 1, faces),
    addDice(armor, flat(-loses.plus)),
  );
  const keeps = diceOf(shooting.partKeeps);
  return meanOf(left) < meanOf(keeps) ? keeps : left;
}

function defenceOf(
  { target, limb, part, shielded }: Duel,
  rules: DesignRules,
): Pick<DuelOdds, 'armor' | 'table'> {
  if (target.kind === 'trooper') {
    return { armor: addDice(target.armor, flat(shielded ? Math.max(0, ...target.shields) : 0)), table: null };
  }
  if (target.kind === 'building')
    return { armor: part ? partArmor(target.armor, rules) : target.armor, table: null };
  const aimedAt = target.kind === 'robot' && limb !== undefined ? target.limbs[limb] : undefined;
  return aimedAt
    ? { armor: aimedAt.armor, table: LIMB_KER_POW }
    : { armor: target.armor, table: VEHICLE_KER_POW };
}

function modifiersOf(
  { target, part, cover, airborne, modifier = 0 }: Duel,
  { shooting }: DesignRules,
): DuelOdds['modifiers'] {
  return [
    { label: 'Cover', value: cover ? shooting.cover : 0, rule: '4.1' },
    { label: 'In the air', value: airborne ? shooting.flyer : 0, rule: '7.1.1' },
    {
      label: 'A whole building',
      value: target.kind === 'building' && !part ? shooting.building : 0,
      rule: '8.2',
    },
    { label: 'Cape', value: target.kind === 'trooper' ? target.toBeHit : 0, rule: '3.2' },
    { label: 'Other', value: modifier, rule: '4.1' },
  ].filter(({ value }) => value !== 0);
}

/** The exact chance of everything that one shot can do. */
export function duel(shot: Duel, rules: DesignRules): DuelOdds {
  const { usage, damage } = shot.weapon;
  const { armor, table } = defenceOf(shot, rules);
  const modifiers = modifiersOf(shot, rules);
  const modifier = modifiers.reduce((total, { value }) => total + value, 0);
  const hit = shot.pointBlank ? 1 : hitChance({ skill: shot.skill, usage, modifier });
  const results = table
    ? kerPowChances(table, damage, armor, shot.payload).map((each) => ({
        ...each,
        chance: hit * each.chance,
      }))
    : [];
  return { hit, harm: hit * pierceChance(damage, armor, shot.payload), modifiers, armor, table, results };
}
