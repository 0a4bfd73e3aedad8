import type { Path } from '../../../../../core/data.ts';
import { quoted } from '../../../../../core/text.ts';
import type { DesignRules, WeaponName } from '../../ruleset.ts';
import type { Extra, MountedWeapon } from '../design.ts';
import { broken, doubtful, type Problems } from '../problem.ts';
import { gainsFromHinge } from '../weapons.ts';
import { roundUp, shown } from '../working.ts';

export function* checkNotForBases(weapon: WeaponName, path: Path, rules: DesignRules): Problems {
  if (rules.weapons[weapon].kind !== 'massDriver') return;
  yield broken('8.1', path, `Only a building can have a ${weapon}.`, 'Choose another weapon.');
}

export function* checkMountings(mounted: readonly MountedWeapon[], path: Path, rules: DesignRules): Problems {
  const hasTurret = mounted.some(({ turret }) => turret);
  for (const [n, { weapon, hinge, sharesTurret }] of mounted.entries()) {
    if (sharesTurret && !hasTurret) {
      yield broken(
        '7.4.2',
        [...path, n, 'sharesTurret'],
        `The ${weapon} has no turret to share.`,
        'Give it a turret of its own.',
      );
    }
    if (hinge && !gainsFromHinge(rules.weapons[weapon])) {
      const mend = `Take it off, and save ${rules.mounting.hingeCost} points.`;
      yield doubtful('7.4.2', [...path, n, 'hinge'], `A hinge adds no range to the ${weapon}.`, mend);
    }
  }
}

/** What holds a weapon. `dotsEach` is the size of the unit in which its length is typed. */
export interface Carrier {
  readonly name: string;
  readonly length: number;
  readonly rule: string;
  readonly dotsEach?: number;
}

export function* checkLength(weapon: WeaponName, carrier: Carrier, path: Path, rules: DesignRules): Problems {
  const { size } = rules.weapons[weapon];
  const needed = roundUp((size * rules.mounting.lengthShare) / (carrier.dotsEach ?? 1));
  if (carrier.length >= needed) return;
  const unit = carrier.dotsEach ? 'Brix' : 'dots';
  yield broken(
    carrier.rule,
    path,
    `The ${weapon} is ${size} dots long, too long for ${carrier.name} at ${shown(carrier.length)} ${unit}.`,
    `It needs a length of ${needed} ${unit}.`,
  );
}

export function* checkExtras(
  extras: readonly Extra[] | undefined,
  key: 'modifications' | 'features',
  rules: DesignRules,
): Problems {
  const [rule, least] =
    key === 'features'
      ? ['8.1', rules.building.leastFeatureCost]
      : ['7.1.1', rules.vehicle.leastModificationCost];
  for (const [n, { name, cost }] of (extras ?? []).entries()) {
    if (cost >= least) continue;
    yield broken(
      rule,
      [key, n, 'cost'],
      `${quoted(name)} is too cheap at ${cost}.`,
      `Outstanding ${key} cost at least ${least}.`,
    );
  }
}
