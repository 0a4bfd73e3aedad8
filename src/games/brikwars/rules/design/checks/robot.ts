import type { Path } from '../../../../../core/data.ts';
import { forRoll } from '../../../../../core/dice.ts';
import { diceOf, meanOf } from '../../dice.ts';
import type { DesignRules, TechLevel, WeaponName } from '../../ruleset.ts';
import type { Limb, RobotDesign } from '../design.ts';
import { limbNames } from '../limbs.ts';
import { broken, doubtful, type Problems } from '../problem.ts';
import { legPower, legsOf } from '../propulsion.ts';
import { robotStats } from '../robot-stats.ts';
import { frameOf } from '../torso.ts';
import { roundDown, roundUp } from '../working.ts';
import { checkExtras, checkLength, checkMountings, checkNotForBases } from './parts.ts';

const mostArmor = (level: TechLevel): number =>
  level.armor === null ? Infinity : meanOf(diceOf(level.armor));

function* checkTorso({ torso, techLevel }: RobotDesign, rules: DesignRules): Problems {
  const { leastArmor } = rules.robot;
  const { size, power } = frameOf(torso, rules);
  const armor = meanOf(diceOf(torso.armor));
  if (armor < leastArmor) {
    const mend = `A robot needs at least ${leastArmor}.`;
    yield broken('RV.1', ['torso', 'armor'], `Its Armor counts as ${armor}.`, mend);
  }
  const lowest = rules.techLevels.findIndex((level) => mostArmor(level) >= leastArmor);
  if (techLevel < lowest) {
    yield broken(
      'RV.1',
      ['techLevel'],
      `Tech Level ${techLevel} cannot build a robot.`,
      `It needs Tech Level ${lowest}.`,
    );
    return;
  }
  const level = forRoll(rules.techLevels, techLevel + 1);
  const orHigher = (allows: (other: TechLevel) => boolean): string => {
    const higher = rules.techLevels.findIndex((other, n) => n > techLevel && allows(other));
    return higher < 0 ? '' : `, or go to Tech Level ${higher}`;
  };
  const caps = [
    { key: 'size', name: 'Size', value: size, most: (at: TechLevel) => at.size ?? Infinity },
    { key: 'armor', name: 'Armor', value: armor, most: mostArmor },
    { key: 'power', name: 'Power', value: power, most: (at: TechLevel) => at.power ?? Infinity },
  ] as const;
  for (const { key, name, value, most } of caps) {
    if (value <= most(level)) continue;
    const cap = key === 'armor' ? `${level.armor} (${most(level)})` : most(level);
    const mend = `Keep it to ${cap}${orHigher((other) => value <= most(other))}.`;
    yield broken('RV.1', ['torso', key], `${name} ${value} is beyond Tech Level ${techLevel}.`, mend);
  }
  const room = (at: TechLevel): number => roundUp(at.sizePerPower * power ** 2);
  if (size < room(level)) {
    const fitting = roundDown(Math.sqrt(size / level.sizePerPower));
    yield broken(
      'RV.1',
      ['torso', 'power'],
      `Power ${power} needs Size ${room(level)} at Tech Level ${techLevel}.`,
      `Enlarge the torso, or lower the Power to ${fitting}${orHigher((other) => size >= room(other))}.`,
    );
  }
}

function* checkSupply(
  weapon: WeaponName,
  source: string,
  power: number,
  path: Path,
  rules: DesignRules,
): Problems {
  const { mk } = rules.weapons[weapon];
  const needed = mk > 0 ? mk * rules.robot.powerPerMk : rules.robot.trooperWeaponPower;
  if (power >= needed) return;
  yield broken(
    'RV.3.2',
    path,
    `The ${weapon} needs Power ${needed}, and ${source} has ${power}.`,
    `Raise it to ${needed}.`,
  );
}

/** The weapons of the torso, or of one limb. */
function* checkArms(
  design: RobotDesign,
  on: { limb: Limb; name: string; n: number } | null,
  rules: DesignRules,
): Problems {
  const { torso, propulsion = [] } = design;
  const weapons = (on ? on.limb.weapons : design.weapons) ?? [];
  const list = on ? ['limbs', on.n, 'weapons'] : ['weapons'];
  const flies = propulsion.some(({ kind }) => kind === 'flyer' || kind === 'hover');
  for (const [n, { weapon }] of weapons.entries()) {
    const path = [...list, n];
    yield* checkNotForBases(weapon, path, rules);
    yield* checkSupply(weapon, on?.name ?? 'the engine', on?.limb.power ?? torso.power, path, rules);
    if (on) {
      yield* checkLength(weapon, { name: 'the torso', length: torso.length, rule: 'RV.3.2' }, path, rules);
      const unit = on.limb.upright ? { dotsEach: rules.robot.dotsPerBrik } : {};
      yield* checkLength(
        weapon,
        { name: on.name, length: on.limb.length, rule: 'RV.3.1', ...unit },
        path,
        rules,
      );
    }
    if (rules.weapons[weapon].kind === 'bomb' && !flies) {
      yield doubtful(
        '7.4.3',
        path,
        `It cannot drop the ${weapon} from the ground.`,
        'Add flyer or hover propulsion.',
      );
    }
  }
  yield* checkMountings(weapons, list, rules);
}

function* checkLimbs(design: RobotDesign, rules: DesignRules): Problems {
  const { limbs = [], torso } = design;
  const names = limbNames(limbs);
  for (const [n, limb] of limbs.entries()) {
    const name = names[n] ?? '';
    const { power, hand = 0 } = limb;
    if (power > torso.power) {
      const mend = `Lower it to ${torso.power}, or raise the engine’s to ${power}.`;
      yield broken('RV.3.1', ['limbs', n, 'power'], `${name} has more Power than the engine.`, mend);
    }
    if (hand > power) {
      const mend = `Lower the hand’s to ${power}, or raise the limb’s to ${hand}.`;
      yield broken('RV.3.1', ['limbs', n, 'hand'], `The hand has more Power than ${name}.`, mend);
    }
    yield* checkArms(design, { limb, name, n }, rules);
  }
}

function* checkMovement(design: RobotDesign, rules: DesignRules): Problems {
  const { torso, jumpJets = 0, propulsion = [] } = design;
  const { mass, systems, move, jump } = robotStats(design, rules);
  const legs = legsOf(design).length;
  if (legs > 0 && legPower(design) < mass) {
    const mend = `Add ${mass - legPower(design)} Power to the legs, or lighten the torso.`;
    yield broken(
      'RV.2.2',
      ['limbs'],
      `Its legs have Power ${legPower(design)}, too little for Mass ${mass}.`,
      mend,
    );
  }
  const { jetShare } = rules.robot;
  if (jumpJets > torso.power * jetShare) {
    const fault = `Jump jets of Power ${jumpJets} need an engine of Power ${roundUp(jumpJets / jetShare)}.`;
    yield broken(
      'RV.2.2',
      ['jumpJets'],
      fault,
      `Raise the engine’s, or lower theirs to ${roundDown(torso.power * jetShare)}.`,
    );
  }
  for (const [n, { kind, power }] of propulsion.entries()) {
    if (power <= torso.power) continue;
    const fault = `The ${kind} propulsion has more Power than the engine can give it.`;
    yield doubtful('RV.2', ['propulsion', n, 'power'], fault, `Power ${torso.power} is as fast.`);
  }
  if (systems.length === 0) {
    if (!jump)
      yield doubtful(
        'RV.2',
        ['propulsion'],
        'It has no way to move.',
        'Add a propulsion system, or limbs with feet.',
      );
    if (design.extraControls) {
      yield broken(
        'RV.4',
        ['extraControls'],
        'A control system must control some propulsion.',
        'Add some, or take the extra controls off.',
      );
    }
  } else if (move === 0 && !jump) {
    yield doubtful('RV.1', ['torso', 'power'], 'It is too heavy to move.', 'Add Power, or lighten it.');
  }
}

export function* checkRobot(design: RobotDesign, rules: DesignRules): Problems {
  yield* checkTorso(design, rules);
  yield* checkMovement(design, rules);
  yield* checkLimbs(design, rules);
  yield* checkArms(design, null, rules);
  yield* checkExtras(design.modifications, 'modifications', rules);
}
