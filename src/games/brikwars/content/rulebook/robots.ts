import {
  ruleTable,
  section,
  type Chapter,
  type RuleTable,
  type Section,
} from '../../../../core/rulebook/blocks.ts';
import { capital } from '../../../../core/text.ts';
import { LIMB_KER_POW } from '../../rules/ker-pow.ts';
import { PROPULSION_KINDS, type PropulsionSpec, type Ruleset } from '../../rules/ruleset.ts';
import { controlSections } from './brains.ts';
import { B, J, kerPowTable, X } from './statements.ts';

const techTable = ({ techLevels }: Ruleset): RuleTable =>
  ruleTable(
    'Tech Levels',
    'B',
    ['Level', 'Most Size', 'Most Armor', 'Most Power', 'Least Size'],
    techLevels.map(({ size, armor, power, sizePerPower }, level) => [
      `TL${level}`,
      ...[size, armor, power].map((limit) => String(limit ?? 'no limit')),
      sizePerPower === 0 ? '–' : `${sizePerPower} × Power²`,
    ]),
  );

function classFormula({ less, per, byStories, least }: PropulsionSpec['class']): string {
  const armor = less === 0 ? 'Armor' : `(Armor − ${less})`;
  return `${byStories ? 'Stories × ' : ''}${armor}${per === 1 ? '' : ` / ${per}`}, at least ${least}`;
}

const costFormula = ({ costPerPower, baseCost, brixPerPoint }: PropulsionSpec): string =>
  [
    `${costPerPower} × Power`,
    baseCost > 0 && baseCost,
    brixPerPoint > 0 && `1 for each full ${brixPerPoint} Brix of height`,
  ]
    .filter(Boolean)
    .join(' + ');

const propulsionTable = ({ propulsion }: Ruleset): RuleTable =>
  ruleTable(
    'Propulsion systems',
    'B',
    ['System', 'Points', 'Cargo Capacity', 'Acceleration', 'Class', 'Turns in place'],
    PROPULSION_KINDS.map((kind) => {
      const spec = propulsion[kind];
      return [
        capital(kind),
        costFormula(spec),
        `${spec.cargoPerPower}" × Power`,
        `Move / ${spec.turnsToFullSpeed}`,
        classFormula(spec.class),
        spec.turnsInPlace ? 'yes' : kind === 'boat' ? 'if rowed' : 'no',
      ];
    }),
  );

function torso(ruleset: Ruleset): Section {
  const { robot } = ruleset;
  return section(
    'RV.1',
    'The torso',
    B(
      `A **robot** is any machine that is built by this chapter, whatever it looks like. Its **Size** is the area of its torso in dots, with every **Story** (six Brix of height) added in, and counts as at least ${robot.leastSize}. Give it at least ${robot.leastArmor} Armor, and an engine of any **Power** that its **Tech Level** allows.`,
    ),
    techTable(ruleset),
    ruleTable(
      'What follows from the torso',
      'B',
      ['Figure', 'Formula'],
      [
        ['Points', `(Size + Armor + Power²) / ${robot.torsoDivisor}, rounded up`],
        ['**Mass**', `Size × Armor / ${robot.massDivisor}, rounded up`],
        ['Speed', `${robot.speedFactor} × Power² / (Size × Armor)`],
      ],
    ),
    J(
      'Armor is written as dice, and counts as their average in every formula and against a Tech Level’s limit. The text gives the two lowest levels no engines, which we write as 0, so TL2 is the first that can build a robot. Each line of the bill, and each Class, is rounded up by itself.',
    ),
    J('A vehicle’s limits on its Move and its weapons (rule 7.1.1) do not bind a robot.'),
  );
}

function propulsion(ruleset: Ruleset): Section[] {
  const { robot, battle } = ruleset;
  return [
    section(
      'RV.2',
      'Propulsion',
      B(
        'A robot needs a **propulsion system** to move. It can have several, and uses one at a time. A system’s speed comes from its own Power or the engine’s, whichever is lower.',
      ),
      J(
        'The Move penalties of weapons and hands first use up the system’s **Cargo Capacity**, which comes from that same Power. What is over comes off the speed. Round down last, and never go below 0. The robot’s Move is that of its best system.',
      ),
    ),
    section(
      'RV.2.1',
      'Systems, speeding up and turning',
      propulsionTable(ruleset),
      B(`A boat can be rowed. Each rower gives one Power, and costs ${robot.rowerCost}.`),
      J(
        'A robot can go as far as it went last turn, plus its **acceleration** (rounded up), and no farther than its Move. It can always slow down or stop. Each move is made by whichever one working system can make it.',
      ),
      J(
        'Unless it turns in place, a robot turns 60° at a time, and must go as many hexes as its Class between one turn and the next. That count carries over from move to move, and is already met after set-up. A robot that stays in its hex may turn 60°.',
      ),
    ),
    section(
      'RV.2.2',
      'Legs and jumping',
      B(
        `**Jump jets** cost ${robot.jetCost} for each Power, and draw at most ${robot.jetShare} times the engine’s. They push the robot ${robot.thrust}" × Power / Mass.`,
      ),
      J(
        'The **legs** are the limbs that have feet. Add their Power together: it must reach the Mass. They count as one treaded system at no more cost, and their speed follows rule RV.1, though the text once prints that formula without its 4.',
      ),
      B('The length of a robot’s legs is the length of its **jump**, and the height is half of that.'),
      J(
        `Measure the shortest leg, at ${robot.dotsPerInch} dots to an inch and ${robot.dotsPerBrik} dots to a Brik, and add the jets’ push. Unless every leg works, only the jets count. A jump takes the place of the move, counts as its whole length for speeding up, and lands facing any way, but not on woods, a wall, a building or a model.`,
      ),
      J(
        'A jump clears models, woods, water and one level of hill or cliff. To clear a wall it must be as high as the wall, and for a building or each further level it must be a Story high.',
      ),
      B(
        `A robot that loses legs walks on while the rest can bear its Mass, and each dead leg that it drags costs ${battle.limpLeg}". On one leg it hops at a quarter of its speed, and falls as its turn begins unless it rolls ${battle.balanceUsage} or more with its Skill. Getting up takes half of its move.`,
      ),
      B('A robot can **jettison** a limb.'),
      J(
        'Its crew does that in the Move phase, at no cost, and only to a limb that is not working. Whatever is on the limb is lost. A Brain never thinks of it.',
      ),
      B('If it cannot stand, it hauls itself along: at half speed with two limbs, and a quarter with one.'),
      J(
        `It walks at the speed of the legs that still work, and a leg that has seized up neither walks nor drags. A limb needs a hand or a foot to haul with. A robot that falls after a move of ${battle.rammingRun}" or more collides with the ground (rule 7.5.1). It can fire while it is down.`,
      ),
    ),
  ];
}

const limbs = ({ robot, battle }: Ruleset): Section[] => [
  section(
    'RV.3',
    'Limbs',
    B(
      'Arms, legs, tails and tentacles are all limbs. What is fitted to one decides whether it walks, holds, shoots or hits.',
    ),
  ),
  section(
    'RV.3.1',
    'Buying a limb',
    B(
      `A **limb** costs ${robot.rigidLimbCost} if it swings one way, or ${robot.flexibleLimbCost} if it is flexible. Add a point for each ${robot.dotsPerPoint} dots of its length, or each ${robot.brixPerPoint} Brix if it is built upright, and ${robot.limbPowerCost} for each Power. It cannot have more Power than the engine.`,
    ),
    J('The weapons on a flexible limb fire all round.'),
  ),
  section(
    'RV.3.2',
    'Hands, feet, plating and weapons',
    B(
      `A **foot** costs ${robot.footCost}, and has its limb’s Power. A **hand** costs ${robot.handPowerCost} for each Power of its own, and has a Move penalty of ${robot.handPenalty}". **Plating** costs a point for each ${robot.platingPerPoint} Armor that it adds to the limb, and weighs nothing.`,
    ),
    B(
      `A blow from a hand or a foot does ${robot.blowDamage} for each Power. The limb then has to stand the same Damage itself.`,
    ),
    J('Roll that many dice, and do not multiply one. The blow has a fist’s Usage Rating.'),
    B(
      'Weapons, turrets and hinges cost what they do on a vehicle. Both the limb and the torso must be long enough for a weapon (rule 7.1.1), and the limb must have the Power for it.',
    ),
    X(
      `We lack the table of the Power that weapons need. Here a vehicle’s weapon needs ${robot.powerPerMk} for each Mk, and a trooper’s needs ${robot.trooperWeaponPower}. Each is tested by itself, against its limb or the engine.`,
    ),
    J('A weapon on the torso may be of any length.'),
  ),
  section(
    'RV.3.3',
    'Limb Ker-Pow',
    B('You can aim at a limb. If you harm it, roll on this table; the rest of the robot is unhurt.'),
    J(
      'Aiming at a limb is no harder. Its Armor is the robot’s, plus its plating. The text names both 1d6 and 1d10 for the roll, and we take 1d10. We lack its SubSystem table, so that choice is not offered.',
    ),
    kerPowTable(LIMB_KER_POW, battle, {
      upgrade: 'The gain is to its Skill (rule 4.1).',
      evil: 'In each turn its hand or foot strikes the robot, and every friend beside it.',
      flail:
        'As its next turn begins, its hand or foot strikes a friendly trooper beside it, or else the robot.',
      locked: 'Its weapons point straight ahead.',
      dropsWeapon: 'It is the hand, or else the cheapest weapon.',
      bursts: 'The explosion is in the robot’s own hex.',
    }),
  ),
];

export const robotsChapter = (ruleset: Ruleset): Chapter => ({
  title: 'RV. Robots',
  sections: [
    torso(ruleset),
    ...propulsion(ruleset),
    ...limbs(ruleset),
    ...controlSections(ruleset),
    section(
      'RV.5',
      'Robots that transform',
      B('A robot that folds up into a vehicle costs nothing more, and gains nothing but admirers.'),
    ),
  ],
});
