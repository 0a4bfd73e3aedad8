import type { Options } from '../../../../../ui/editor/fields/options.ts';
import { STANDARD_RULESET } from '../../../content/standard-ruleset.ts';
import type { Design } from '../../../rules/design/design.ts';
import type { Stats, WeaponStats } from '../../../rules/design/stat-types.ts';
import { plainWeapon } from '../../../rules/design/weapons.ts';
import { diceOf, printDice, type DiceText } from '../../../rules/dice.ts';
import type { Duel } from '../../../rules/duel.ts';
import { WEAPONS, type WeaponKind } from '../../../rules/ruleset.ts';
import { standardStats } from '../standard-stats.ts';

/** The attacker's half of the calculator. Its figures start as the weapon's, and can be typed over. */
export interface Attack {
  readonly design: Design;
  /** The id of one of its own attacks, or the name of any weapon. */
  readonly weapon: string;
  readonly skill: DiceText;
  readonly usage: number;
  readonly damage: DiceText;
  readonly modifier: number;
  /** The Armor of what a mass driver throws. Other weapons have none. */
  readonly payload: number | undefined;
  readonly note: string | undefined;
}

/** The whole model, one part of a building, or a limb by its place. */
type Aim = 'whole' | 'part' | number;

export interface Defence extends Required<Pick<Duel, 'cover' | 'airborne' | 'shielded' | 'pointBlank'>> {
  readonly design: Design;
  readonly aim: Aim;
  readonly armor: DiceText;
}

type Arm = Pick<WeaponStats, 'usage' | 'damage' | 'kind'> & { readonly id: string; readonly name: string };

const BLOK_ARMOR = 5;

const NOTES: Readonly<Partial<Record<WeaponKind, string>>> = {
  lance: 'A lance does the Damage of the collision. Type that in.',
  close: 'These are its figures before any close combat bonus.',
};

/** Its weapons, and then the blows of its limbs. */
export function attacksOf(design: Design): Arm[] {
  const stats = standardStats(design);
  const fist = plainWeapon('Fist', STANDARD_RULESET);
  const blows = (stats.kind === 'robot' ? stats.limbs : []).flatMap(({ name, blow, leg }) =>
    blow ? { ...fist, name: `${name}: ${leg ? 'kick' : 'punch'}`, damage: blow } : [],
  );
  return [...stats.weapons, ...blows].map((arm, n) => ({ ...arm, id: String(n) }));
}

export function attackBy(design: Design, weapon?: string, skill?: DiceText): Attack {
  const own = attacksOf(design);
  const listed = WEAPONS.find((name) => name === weapon);
  const chosen = listed ? undefined : (own.find(({ id }) => id === weapon) ?? own[0]);
  const name = listed ?? 'Mk1 Laser';
  const { id, usage, damage, kind } = chosen ?? { ...plainWeapon(name, STANDARD_RULESET), id: name };
  const ownSkill = standardStats(design).skill;
  return {
    design,
    weapon: id,
    skill: skill ?? (ownSkill ? printDice(ownSkill) : STANDARD_RULESET.spaceMan.skill),
    usage,
    damage: printDice(damage),
    modifier: 0,
    payload: kind === 'massDriver' ? BLOK_ARMOR : undefined,
    note: NOTES[kind],
  };
}

export function defenceOf(design: Design): Defence {
  const stats = standardStats(design);
  const movesBy = design.kind === 'vehicle' ? design.chassis : stats.kind === 'robot' && stats.best?.kind;
  const airborne = movesBy === 'flyer' || movesBy === 'hover';
  return {
    design,
    aim: 'whole',
    armor: printDice(stats.armor),
    cover: false,
    airborne,
    shielded: true,
    pointBlank: false,
  };
}

export function aimsAt(stats: Stats): Options<Aim> {
  if (stats.kind === 'robot')
    return [['whole', 'Its torso'], ...stats.limbs.map(({ name }, n) => [n, name] as const)];
  if (stats.kind !== 'building') return [];
  return [
    ['whole', 'Anywhere'],
    ['part', 'A door or gun'],
  ];
}

export const shotOf = (
  { skill, usage, damage, modifier, payload }: Attack,
  { design, aim, armor, ...rest }: Defence,
): Duel => ({
  ...rest,
  skill: diceOf(skill),
  weapon: { usage, damage: diceOf(damage) },
  target: { ...standardStats(design), armor: diceOf(armor) },
  limb: typeof aim === 'number' ? aim : undefined,
  part: aim === 'part',
  modifier,
  payload,
});
