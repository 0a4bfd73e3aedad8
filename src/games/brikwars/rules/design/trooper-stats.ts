import { sum } from '../../../../core/sum.ts';
import { isolated } from '../../../../core/text.ts';
import { addDice, diceOf, type Dice } from '../dice.ts';
import type { DesignRules, EquipmentSpec } from '../ruleset.ts';
import type { Trooper } from './design.ts';
import type { TrooperStats, WeaponStats } from './stat-types.ts';
import { plainWeapon, weaponBill } from './weapons.ts';
import { linesOf, totalOf, worked } from './working.ts';

const isRanged = (weapon: WeaponStats): boolean => weapon.range > 0 && weapon.kind !== 'close';

/** A Waist Mount takes the weight of the heaviest gun, unless it is busy with a vehicle's weapon. */
function weaponPenalty(weapons: readonly WeaponStats[], waistMount: boolean): number {
  const all = sum(weapons, (weapon) => weapon.penalty);
  if (!waistMount || weapons.some((weapon) => weapon.mk > 0)) return all;
  return all - Math.max(0, ...weapons.filter(isRanged).map((weapon) => weapon.penalty));
}

export function trooperStats(trooper: Trooper, rules: DesignRules): TrooperStats {
  const { custom, weapons: held = [], equipment = [] } = trooper;
  const base = custom ?? rules.spaceMan;
  const kit = equipment.map((name) => rules.equipment[name]);
  const added = (pick: (item: EquipmentSpec) => number | undefined): number =>
    sum(kit, (item) => pick(item) ?? 0);
  const withKit = (dice: Dice, key: 'armor' | 'skill' | 'damage'): Dice =>
    addDice(dice, ...kit.map((item) => diceOf(item[key] ?? '0')));

  const weapons = held.map(({ weapon }, n) => {
    const plain = plainWeapon(weapon, rules, ['weapons', n]);
    if (!isRanged(plain)) return plain;
    const range = plain.range + added((item) => item.range);
    const usage = plain.usage + added((item) => item.usage);
    return { ...plain, range, usage, damage: withKit(plain.damage, 'damage') };
  });

  const load = weaponPenalty(weapons, equipment.includes('Waist Mount')) + added((item) => item.penalty);
  const relief = added((item) => item.relief);
  const penalty = Math.max(0, load - relief);
  const times = Math.max(1, ...kit.map((item) => item.moveTimes ?? 1));
  const move = Math.max(0, base.move - penalty) * times;
  const moveLine =
    times > 1
      ? linesOf('3.2', [], 'J')(
          'Move',
          move,
          `(Move − penalties) × ${times}`,
          worked(`(${base.move} − ${penalty}) × ${times}`, move),
        )
      : linesOf('3.1', [])(
          'Move',
          move,
          'Move − penalties, never below 0',
          worked(`${base.move} − ${penalty}`, base.move - penalty),
        );

  const bill = [
    custom
      ? linesOf('2', ['custom'], 'J')(isolated(trooper.base), base.cost, 'Agreed price')
      : linesOf('2', ['base'])(trooper.base, base.cost),
    ...weaponBill(held, ['weapons'], rules),
    ...equipment.map((name, n) =>
      linesOf(name === 'RoboHack Tool' ? 'RV.4.1' : '3.2', ['equipment', n])(
        name,
        rules.equipment[name].cost,
      ),
    ),
  ];
  return {
    kind: 'trooper',
    cost: totalOf(bill),
    move,
    armor: withKit(diceOf(base.armor), 'armor'),
    skill: withKit(diceOf(base.skill), 'skill'),
    shields: kit.flatMap((item) => item.shield ?? []),
    closeCombat: (base.closeCombat ?? 0) + added((item) => item.closeCombat),
    toBeHit: added((item) => item.toBeHit),
    weapons,
    bill,
    figures: [moveLine],
  };
}
