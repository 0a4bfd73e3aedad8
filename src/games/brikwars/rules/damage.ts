import { amount, code, id, optional, struct, type TypeOf } from '../../../core/shape.ts';

/** What can be wrong with a whole machine, or now and then right. The numbers are lines of the table in 7.3. */
export const MACHINE_DAMAGE = [
  'hero', // 1
  'smoking', // 3
  'ranting', // 4
  'bruised', // 5
  'lost', // 6
  'natureCalls', // 9
  'vendetta', // 10
  'noSteering', // 11
  'halfSpeed', // 12
  'reversing', // 13
  'drunk', // 14
  'noMotive', // 15
  'noEngine', // 16
  'crewDead', // 18
  'flipped', // 19
  'driverDead',
  // A flyer that must land in its next Move phase, and one that has done so for good.
  'stalled',
  'grounded',
] as const;

/** By the table in RV.3.3. */
export const LIMB_DAMAGE = [
  'limbUpgraded', // 1
  'limbEvil', // 2
  'limbTingling', // 3
  'limbParalyzed', // 4
  'limbFlailing', // 5
  'limbLocked', // 6
  'handLost', // 7
  'limbLimp', // 8
  'limbLost', // 9 and 10
] as const;

export const damageShape = struct({
  kind: code([...MACHINE_DAMAGE, ...LIMB_DAMAGE]),
  /** Its place in the robot's `limbs`. */
  limb: optional(amount),
  /** For 12, 13 and 15 on a robot: the place in its `systems` of the one that was hit. */
  system: optional(amount),
  /** It passes when its side's part of this turn ends. */
  until: optional(amount),
  /** Whom a vendetta is against. */
  against: optional(id),
});

export type Damage = TypeOf<typeof damageShape>;
export type DamageKind = Damage['kind'];

interface Damaged {
  readonly damage: readonly Damage[];
}

export const has = ({ damage }: Damaged, kind: DamageKind): boolean =>
  damage.some((each) => each.kind === kind);

export const limbHas = ({ damage }: Damaged, limb: number, ...kinds: DamageKind[]): boolean =>
  damage.some((each) => each.limb === limb && kinds.includes(each.kind));

/** A limb in any of these states neither fires, strikes nor walks. */
export const isLimbDead = (model: Damaged, limb: number): boolean =>
  limbHas(model, limb, 'limbEvil', 'limbParalyzed', 'limbFlailing', 'limbLimp', 'limbLost');
