import { sum } from '../../../../core/sum.ts';
import { diceOf } from '../dice.ts';
import type { DesignRules } from '../ruleset.ts';
import { crewStats, extrasBill } from './crew.ts';
import type { RobotDesign } from './design.ts';
import { limbBill, limbNames, limbStats } from './limbs.ts';
import { jumpingOf, propulsionBill, systemsOf } from './propulsion.ts';
import type { Line, RobotStats, WeaponStats } from './stat-types.ts';
import { frameOf, massLine, torsoLine } from './torso.ts';
import { mountedWeapons, weaponBill } from './weapons.ts';
import { linesOf, totalOf, worked } from './working.ts';

const robotWeapons = ({ weapons = [], limbs = [] }: RobotDesign, rules: DesignRules): WeaponStats[] => [
  ...mountedWeapons(weapons, ['weapons'], rules),
  ...limbs.flatMap((limb, n) =>
    mountedWeapons(limb.weapons ?? [], ['limbs', n, 'weapons'], rules).map((weapon): WeaponStats => ({
      ...weapon,
      limb: n,
      arc: limb.flexible ? 'all' : weapon.arc,
    })),
  ),
];

function jetBill({ jumpJets }: RobotDesign, { robot: { jetCost } }: DesignRules): Line[] {
  if (!jumpJets) return [];
  const cost = jumpJets * jetCost;
  const numbers = worked(`${jumpJets} × ${jetCost}`, cost);
  return [linesOf('RV.2.2', ['jumpJets'])('Jump jets', cost, `${jetCost} for each Power`, numbers)];
}

function controlBill({ extraControls }: RobotDesign, classes: number): Line[] {
  if (!extraControls) return [];
  const cost = extraControls * classes;
  const numbers = worked(`${extraControls} × ${classes}`, cost);
  return [
    linesOf('RV.4', ['extraControls'], 'J')(
      'Extra controls',
      cost,
      'Each costs the Class of every system',
      numbers,
    ),
  ];
}

export function robotStats(design: RobotDesign, rules: DesignRules): RobotStats {
  const { limbs = [], propulsion = [] } = design;
  const frame = frameOf(design.torso, rules);
  const armor = diceOf(design.torso.armor);
  const names = limbNames(limbs);
  const weapons = robotWeapons(design, rules);
  const load =
    sum(weapons, (weapon) => weapon.penalty) +
    limbs.filter((limb) => limb.hand).length * rules.robot.handPenalty;
  const drives = systemsOf(design, frame, load, rules);
  const systems = drives.map(({ stats }) => stats);
  const move = Math.max(0, ...systems.map((system) => system.move));
  const best = systems.find((system) => system.move === move) ?? null;
  const classes = sum(systems, (system) => system.class);
  const crew = crewStats(design, rules, classes);
  const jumping = jumpingOf(design, frame, rules);
  const bill = [
    torsoLine(frame, rules),
    ...propulsion.flatMap((system, n) => propulsionBill(system, n, rules)),
    ...jetBill(design, rules),
    ...limbs.flatMap((limb, n) => limbBill(limb, n, names[n] ?? '', rules)),
    ...weaponBill(design.weapons ?? [], ['weapons'], rules),
    ...controlBill(design, classes),
    ...extrasBill(design.modifications, 'modifications', '7.1.1'),
    ...crew.bill,
  ];
  return {
    ...crew,
    ...jumping,
    kind: 'robot',
    cost: totalOf(bill),
    move,
    mass: frame.mass,
    armor,
    systems,
    best,
    acceleration: best?.acceleration ?? 0,
    class: best?.class ?? 0,
    limbs: limbs.map((limb, n) => limbStats(limb, names[n] ?? '', armor, rules)),
    weapons,
    bill,
    figures: [massLine(frame, rules), ...drives.flatMap(({ figures }) => figures), ...jumping.figures],
  };
}
