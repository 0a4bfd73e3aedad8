import { refuse, type Refusal } from '../../../../core/result.ts';
import { sum } from '../../../../core/sum.ts';
import { listOf } from '../../../../core/text.ts';
import { distance } from '../../../../hex/coords.ts';
import { has, limbHas } from '../damage.ts';
import { addDice, diceOf, flat, type Dice } from '../dice.ts';
import type { AttackKind } from '../events.ts';
import { isInCover, lineOfSight, structureAt } from '../field.ts';
import { battleRules, nameOf } from '../lookup.ts';
import { hitChance, pierceChance, type ShotOdds } from '../odds.ts';
import { pieceOf } from '../roster.ts';
import type { KnownState, Model } from '../state.ts';
import { bears, rangeOf, type Weapon } from './arms.ts';
import { armorOf, isTargetAloft, modelOf, seesTarget, type Target } from './targets.ts';

export interface Modifier {
  readonly label: string;
  readonly value: number;
  readonly rule: string;
}

/** A Skill roll as it will be made. */
export interface SkillTest {
  readonly skill: Dice;
  readonly usage: number;
  readonly modifiers: readonly Modifier[];
  /** Rolled, and taken from the Skill roll. */
  readonly handicap: Dice | null;
  /** A Stupendous Feat: if it fails, it is made once more. */
  readonly feat: boolean;
}

/** One attack, with every number that its odds and its rolls both use. */
export interface Attack extends SkillTest {
  readonly model: Model;
  readonly weapon: Weapon;
  readonly kind: AttackKind;
  readonly target: Target;
  /** At Ridiculously Close Range, no Skill is rolled. */
  readonly automatic: boolean;
  readonly damage: Dice;
  readonly armor: Dice;
}

export const modifierOf = ({ modifiers }: SkillTest): number => sum(modifiers, ({ value }) => value);

/** What a model's own state does to any Skill roll of its. */
export function skillTest(state: KnownState, model: Model, skill: Dice, usage: number): SkillTest {
  const { bruise, drink } = battleRules(state);
  const bruises = model.damage.filter(({ kind }) => kind === 'bruised').length;
  return {
    skill,
    usage,
    modifiers: bruises > 0 ? [{ label: 'Sore elbow', value: bruise * bruises, rule: '7.3' }] : [],
    handicap: has(model, 'drunk') ? diceOf(drink) : null,
    feat: has(model, 'hero') && !model.featUsed && model.side === state.side,
  };
}

function modifiersOf(
  state: KnownState,
  model: Model,
  { limb }: Weapon,
  target: Target,
  kind: AttackKind,
): Modifier[] {
  const { shooting, battle } = state.scenario.ruleset;
  const modifiers: Modifier[] = [];
  const add = (applies: unknown, label: string, value: number, rule: string): void => {
    if (applies && value !== 0) modifiers.push({ label, value, rule });
  };
  add(model.aboard, 'Riding', battle.rider, '7.1.2');
  add(limb !== null && limbHas(model, limb, 'limbUpgraded'), 'Better than new', battle.limbUpgrade, 'RV.3.3');
  add(limb !== null && limbHas(model, limb, 'limbTingling'), 'Pins and needles', battle.limbTingle, 'RV.3.3');
  const victim = modelOf(state, target);
  add(!victim && !target.part && kind !== 'bomb', 'A whole building', shooting.building, '8.2');
  if (!victim || kind === 'bomb') return modifiers;
  const { stats } = pieceOf(state, victim.id);
  const aloft = isTargetAloft(state, target);
  const isOpen = aloft || (kind !== 'shot' && kind !== 'throw') || structureAt(state, victim.hex);
  add(!isOpen && isInCover(state, victim.hex, model.hex), 'Cover', shooting.cover, '4.1');
  add(aloft, 'In the air', shooting.flyer, '7.1.1');
  add(has(victim, 'smoking'), 'Smoke', battle.smoke, '7.3');
  if (stats.kind === 'trooper') add(true, 'Cape', stats.toBeHit, '3.2');
  add(target.part === 'driver', 'The driver', battle.driver, '4.2');
  const moving = stats.kind !== 'trooper' && victim.trail.length > 0;
  add(target.part === 'weapon', 'A small target', moving ? battle.movingExplosive : battle.explosive, '4.1');
  return modifiers;
}

/** An attack that is known to be possible. `outnumbered` is the defender's penalty for earlier attackers (4.2). */
export function attackOf(
  state: KnownState,
  model: Model,
  weapon: Weapon,
  target: Target,
  skill: Dice,
  kind: AttackKind,
  outnumbered = 0,
): Attack {
  const test = skillTest(
    state,
    model,
    skill,
    kind === 'throw' ? battleRules(state).throwUsage : weapon.usage,
  );
  const { stats } = pieceOf(state, model.id);
  const isClose = kind === 'blow' || kind === 'counter' || kind === 'parting';
  const bonus = isClose && stats.kind === 'trooper' ? stats.closeCombat : 0;
  const modifiers = [...test.modifiers, ...modifiersOf(state, model, weapon, target, kind)];
  if (bonus !== 0) modifiers.push({ label: 'Close combat bonus', value: bonus, rule: '4.2' });
  if (outnumbered > 0 && kind === 'counter')
    modifiers.push({ label: 'Outnumbered', value: -outnumbered, rule: '4.2' });
  const armor = armorOf(state, target, model.hex);
  return {
    // Spreading `test` here would be several times slower.
    skill,
    usage: test.usage,
    handicap: test.handicap,
    feat: test.feat,
    modifiers,
    model,
    weapon,
    kind,
    target,
    automatic: kind === 'shot' && distance(model.hex, target.hex) <= 1 && !isTargetAloft(state, target),
    damage: bonus === 0 || weapon.explosive ? weapon.damage : addDice(weapon.damage, flat(bonus)),
    armor: outnumbered > 0 && kind === 'blow' ? addDice(armor, flat(-outnumbered)) : armor,
  };
}

/** Why one weapon cannot be fired or thrown at a target from where the model is. */
export function whyNoShot(
  state: KnownState,
  model: Model,
  weapon: Weapon,
  target: Target,
  skill: Dice,
): Refusal | null {
  const { name, kind } = weapon;
  const [range, away] = [rangeOf(weapon, skill), distance(model.hex, target.hex)];
  if (model.used.includes(weapon.weapon))
    return refuse('used', '5.2', `The ${name} has been used in this turn.`);
  if (kind === 'massDriver')
    return refuse('table', '8.1', 'A mass driver’s payloads are left to the real table.');
  if (kind === 'bomb') return refuse('bomb', '7.4.3', 'A bomb is dropped in the Move phase.');
  if (range === 0) return refuse('not-ranged', '4.1', `The ${name} is no weapon to fire or throw.`);
  if (target.part === 'driver')
    return refuse('driver', '4.2', 'A driver can be picked out only in close combat.');
  if (away > range)
    return refuse(
      'range',
      '4.1',
      `${nameOf(state, target.target)} is ${away}″ away, and the ${name} reaches ${range}″.`,
    );
  if (!bears(model, weapon, target.hex))
    return refuse('arc', '7.4.1', `${nameOf(state, target.target)} is outside the arc of the ${name}.`);
  if (seesTarget(state, model, target)) return null;
  const { blockedBy } = lineOfSight(state, model.hex, target.hex, model.id);
  return refuse('sight', '4.1', `The line of sight is blocked in ${listOf(blockedBy)}.`);
}

/** Whether `whyNoShot` would pass a gun, without the words. */
export const canShoot = (state: KnownState, model: Model, gun: Weapon, target: Target): boolean =>
  distance(model.hex, target.hex) <= gun.range &&
  !model.used.includes(gun.weapon) &&
  bears(model, gun, target.hex) &&
  seesTarget(state, model, target);

const MOST_REMEMBERED = 5000;
const chances = new Map<string, number>();
const keyOf = (dice: Dice | null): string => (dice ? `${dice.faces.join()}+${dice.plus}` : '');

/** A battle has few kinds of roll, and the computer asks about each of them very often. */
function remembered(key: string, workOut: () => number): number {
  let chance = chances.get(key);
  if (chance !== undefined) return chance;
  if (chances.size >= MOST_REMEMBERED) chances.clear();
  chances.set(key, (chance = workOut()));
  return chance;
}

export function passChance(test: SkillTest): number {
  const { skill, usage, handicap, feat } = test;
  const modifier = modifierOf(test);
  const once = remembered(`${keyOf(skill)} ${usage - modifier} ${keyOf(handicap)}`, () =>
    hitChance({ skill, usage, modifier, ...(handicap && { handicap }) }),
  );
  return feat ? once + (1 - once) * once : once;
}

/** `pierceChance`, remembered. */
export const pierceOf = (damage: Dice, armor: Dice): number =>
  remembered(`${keyOf(damage)}>${keyOf(armor)}`, () => pierceChance(damage, armor));

/** Exact, for the target itself. A time bomb's harm is that of its blast, if the target stays as it is. */
export function oddsOf(attack: Attack): ShotOdds {
  const { damage, armor } = attack;
  const hit = attack.automatic ? 1 : passChance(attack);
  return {
    hit,
    harm: hit * pierceOf(damage, armor),
  };
}
