import { refuse, type Refusal } from '../../../../core/result.ts';
import { isInWedge, turned, type Hex } from '../../../../hex/coords.ts';
import { cabinOf, crewOf } from '../crew.ts';
import { has, isLimbDead, limbHas } from '../damage.ts';
import { mostOf, type Dice } from '../dice.ts';
import { nameOf } from '../lookup.ts';
import { pieceOf, type Arm } from '../roster.ts';
import type { KnownState, Model } from '../state.ts';

/** An arm with its number, by which orders and events know it. */
export interface Weapon extends Arm {
  readonly weapon: number;
}

/** A limb that has lost its hand can still kick, if it has a foot. */
export function isStump(state: KnownState, model: Model, limb: number): boolean {
  const { stats } = pieceOf(state, model.id);
  return limbHas(model, limb, 'handLost') && stats.kind === 'robot' && !stats.limbs[limb]?.leg;
}

const remembered = new WeakMap<Model, readonly Weapon[]>();

/** The weapons that it still has, and that are on no dead limb. */
export function weaponsOf(state: KnownState, model: Model): readonly Weapon[] {
  let weapons = remembered.get(model);
  if (weapons) return weapons;
  weapons = numbered(pieceOf(state, model.id).arms).filter(({ weapon, limb, natural }) => {
    if (model.lost.includes(weapon)) return false;
    return limb === null || !(isLimbDead(model, limb) || (natural && isStump(state, model, limb)));
  });
  remembered.set(model, weapons);
  return weapons;
}

const numberings = new WeakMap<readonly Arm[], readonly Weapon[]>();

function numbered(arms: readonly Arm[]): readonly Weapon[] {
  let weapons = numberings.get(arms);
  if (!weapons) numberings.set(arms, (weapons = arms.map((arm, weapon) => ({ ...arm, weapon }))));
  return weapons;
}

/** A mass driver's payloads are left to the real table. */
export const isGun = ({ range, kind }: Arm): boolean => range > 0 && kind !== 'massDriver';

export const gunsOf = (state: KnownState, model: Model): Weapon[] => weaponsOf(state, model).filter(isGun);

/** 4.1: a throw goes as far as the best Skill roll, less the weapon's weight. */
export const rangeOf = (arm: Arm, skill: Dice): number =>
  arm.thrown ? Math.max(1, mostOf(skill) - arm.penalty) : isGun(arm) ? arm.range : 0;

/** The direction on the table in which a weapon points, or `all`. A locked limb points ahead. */
export function arcOf(
  model: Model,
  { arc, limb, natural }: Arm,
  facing: number = model.facing,
): number | 'all' {
  if (arc !== 'all') return turned(facing, arc);
  return limb !== null && !natural && limbHas(model, limb, 'limbLocked') ? facing : 'all';
}

/** 7.4.1: whether a weapon would cover a hex, with the model in `from` and so facing. */
export function bears(model: Model, arm: Arm, hex: Hex, from: Hex = model.hex, facing?: number): boolean {
  const arc = arcOf(model, arm, facing);
  return arc === 'all' || isInWedge(from, hex, arc);
}

/** Why it can make no attack now, whoever gives the order. */
export function whyIdle(state: KnownState, model: Model): Refusal | null {
  const no = (code: string, rule: string, words: string): Refusal =>
    refuse(code, rule, `${nameOf(state, model.id)} ${words}.`);
  if (has(model, 'flipped')) return no('flipped', '7.3', 'is upside down');
  if (has(model, 'lost') || has(model, 'natureCalls'))
    return no('lost', '7.3', 'holds its fire in this turn');
  if (model.prone && pieceOf(state, model.id).stats.kind === 'trooper')
    return no('prone', '4.3', 'is down, and must stand up first');
  if (model.aboard !== null && cabinOf(pieceOf(state, model.aboard)) === 'closed')
    return no('aboard', '7.1.2', 'is shut inside its carrier');
  return model.busy && model.side === state.side
    ? no('busy', '4.2', 'has done its fighting for this turn')
    : null;
}

/** Why its player cannot order it to attack now. */
export function whyNoAttack(state: KnownState, model: Model): Refusal | null {
  if (crewOf(state, model).length > 0) return whyIdle(state, model);
  const name = nameOf(state, model.id);
  return pieceOf(state, model.id).brains.length > 0 && !has(model, 'crewDead')
    ? refuse('brain', 'RV.4.1', `${name} has no crew: its Brain attacks by its program.`)
    : refuse('no-crew', '7.3', `${name} has no one to work its weapons.`);
}
