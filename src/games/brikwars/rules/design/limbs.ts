import { isolated } from '../../../../core/text.ts';
import { addDice, diceOf, flat, timesDice, type Dice } from '../dice.ts';
import { LIMITS } from '../limits.ts';
import type { DesignRules } from '../ruleset.ts';
import type { Limb } from './design.ts';
import type { LimbStats, Line } from './stat-types.ts';
import { weaponBill } from './weapons.ts';
import { linesOf, roundUp, worked } from './working.ts';

/** The builder's names, or else "Leg 1", "Leg 2" and "Arm". */
export function limbNames(limbs: readonly Limb[]): string[] {
  return limbs.map((limb, n) => {
    if (limb.name?.trim()) return isolated(limb.name.trim());
    const alike = (other: Limb): boolean => !other.foot === !limb.foot;
    const word = limb.foot ? 'Leg' : 'Arm';
    return limbs.filter(alike).length > 1 ? `${word} ${limbs.slice(0, n + 1).filter(alike).length}` : word;
  });
}

export const dotsOf = (limb: Limb, { robot }: DesignRules): number =>
  limb.length * (limb.upright ? robot.dotsPerBrik : 1);

export function limbStats(limb: Limb, name: string, armor: Dice, { robot }: DesignRules): LimbStats {
  // A draft may hold any number while it is being typed.
  const strength = Math.min(LIMITS.power, Math.floor(Math.max(limb.foot ? limb.power : 0, limb.hand ?? 0)));
  return {
    name,
    armor: addDice(armor, flat(limb.plating ?? 0)),
    power: limb.power,
    leg: limb.foot ?? false,
    blow: strength > 0 ? timesDice(diceOf(robot.blowDamage), strength) : null,
  };
}

export function limbBill(limb: Limb, n: number, name: string, rules: DesignRules): Line[] {
  const { robot } = rules;
  const { length, power, hand = 0, plating = 0 } = limb;
  const joint = limb.flexible ? robot.flexibleLimbCost : robot.rigidLimbCost;
  const per = limb.upright ? robot.brixPerPoint : robot.dotsPerPoint;
  const cost = joint + roundUp(length / per) + power * robot.limbPowerCost;
  const tool = (key: string): ReturnType<typeof linesOf> => linesOf('RV.3.2', ['limbs', n, key]);
  const lines = [
    linesOf('RV.3.1', ['limbs', n])(
      name,
      cost,
      `${joint} for a ${limb.flexible ? 'flexible' : 'rigid'} limb + ${limb.upright ? 'Brix' : 'dots'} / ${per}, rounded up, + ${robot.limbPowerCost} for each Power`,
      worked(`${joint} + ${roundUp(length / per)} + ${power * robot.limbPowerCost}`, cost),
    ),
  ];
  if (limb.foot) lines.push(tool('foot')(`${name}: foot`, robot.footCost));
  if (hand > 0) {
    const price = hand * robot.handPowerCost;
    const numbers = worked(`${hand} × ${robot.handPowerCost}`, price);
    lines.push(tool('hand')(`${name}: hand`, price, `${robot.handPowerCost} for each Power`, numbers));
  }
  if (plating > 0) {
    const price = plating / robot.platingPerPoint;
    const numbers = worked(`${plating} / ${robot.platingPerPoint}`, price);
    lines.push(
      tool('plating')(
        `${name}: plating`,
        roundUp(price),
        `Armor / ${robot.platingPerPoint}, rounded up`,
        numbers,
      ),
    );
  }
  const arms = weaponBill(limb.weapons ?? [], ['limbs', n, 'weapons'], rules);
  return [...lines, ...arms.map((line) => ({ ...line, label: `${name}: ${line.label}` }))];
}
