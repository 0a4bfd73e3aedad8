import type { Path } from '../../../../core/data.ts';
import { diceOf } from '../dice.ts';
import type { DesignRules, WeaponName, WeaponSpec } from '../ruleset.ts';
import type { MountedWeapon } from './design.ts';
import type { Line, WeaponStats } from './stat-types.ts';
import { linesOf } from './working.ts';

export const gainsFromHinge = (spec: WeaponSpec): boolean =>
  spec.kind === 'missile' || spec.kind === 'ballistic';

export const weaponRule = (spec: WeaponSpec): string =>
  spec.kind === 'massDriver' ? '8.1' : spec.mk > 0 ? '7.4' : '3.1';

/** As its table has it, in the hands of someone who can turn. */
export function plainWeapon(name: WeaponName, rules: DesignRules, path: Path = []): WeaponStats {
  const spec = rules.weapons[name];
  return { ...spec, name, damage: diceOf(spec.damage), arc: 'all', limb: null, path };
}

/** `path` leads to the list. */
export function mountedWeapons(
  mounted: readonly MountedWeapon[],
  path: Path,
  rules: DesignRules,
): WeaponStats[] {
  const hasTurret = mounted.some(({ turret }) => turret);
  return mounted.map(({ weapon, turret, sharesTurret, hinge, facing = 0 }, n) => {
    const plain = plainWeapon(weapon, rules, [...path, n]);
    const further = hinge && gainsFromHinge(rules.weapons[weapon]) ? rules.mounting.hingeRange : 0;
    return {
      ...plain,
      range: plain.range + further,
      arc: turret || (sharesTurret && hasTurret) ? 'all' : facing,
    };
  });
}

/** Each weapon, with its turret and its hinge. */
export function weaponBill(mounted: readonly MountedWeapon[], path: Path, rules: DesignRules): Line[] {
  return mounted.flatMap(({ weapon, turret, hinge }, n) => {
    const spec = rules.weapons[weapon];
    const mounting = linesOf('7.4.2', [...path, n]);
    return [
      linesOf(weaponRule(spec), [...path, n])(weapon, spec.cost),
      ...(turret ? [mounting(`${weapon}: turret`, rules.mounting.turretCost)] : []),
      ...(hinge ? [mounting(`${weapon}: hinge`, rules.mounting.hingeCost)] : []),
    ];
  });
}
