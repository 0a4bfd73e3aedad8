import {
  ruleTable,
  section,
  verbatim,
  type Chapter,
  type RuleTable,
  type Section,
} from '../../../../core/rulebook/blocks.ts';
import { signed } from '../../../../core/text.ts';
import { VEHICLE_KER_POW } from '../../rules/ker-pow.ts';
import { VEHICLE_WEAPONS, type ChassisSpec, type Ruleset } from '../../rules/ruleset.ts';
import { B, inchesOrNone, J, kerPowTable } from './statements.ts';
import { weaponsTable } from './troopers.ts';

const chassisTable = (caption: string, classes: readonly ChassisSpec[]): RuleTable =>
  ruleTable(
    caption,
    'B',
    ['Class', 'Area', 'Move', 'Mounts', 'Armor', 'Runway'],
    classes.map(({ name, area, speed, mounts, armor, runway }, n) => [
      `${n + 1}, ${verbatim(name)}`,
      String(area),
      `${speed}"`,
      inchesOrNone(mounts),
      armor,
      inchesOrNone(runway),
    ]),
  );

const construction = ({ chassis, vehicle, mounting, building, battle }: Ruleset): Section[] => [
  section(
    '7.1',
    'Classes of vehicle',
    B(
      'A **vehicle** takes its **Class** from the area of its chassis, counted in **dots**: the studs on top of the bricks. A **machine** is a vehicle or a robot.',
    ),
    chassisTable('Ground vehicles', chassis.ground),
    chassisTable('Flyers and hovers', chassis.flyer),
    J('The area in a table is the largest that the Class allows.'),
    B(`A **flyer** carries nothing heavier than Mk${vehicle.flyerMk}.`),
    J(
      `It has at most ${vehicle.flyerWeapons} weapons. The text says three in one place, and four in another.`,
    ),
  ),
  section(
    '7.1.1',
    'Building a vehicle',
    B(
      `The chassis costs a point for each ${vehicle.areaPerPoint} of its area, rounded up. Leave wheels, barrels and bare wings out of the area. A flyer costs ${vehicle.flyerCostPerClass} more for each Class, and a **hover** ${vehicle.hoverCostPerClass}.`,
    ),
    J(
      'A hover pays its own rate in place of the flyer’s. **Mounts** absorb that many inches of the weapons’ Move penalties, and the rest comes off the Move.',
    ),
    B(
      `A vehicle must be left with a Move of ${vehicle.leastMove}", and a flyer that cannot hover with ${vehicle.leastFlyerMove}". It must be at least ${mounting.lengthShare} times as long as each of its weapons. A one-piece vehicle has at most ${vehicle.onePieceWeapons} weapons, of Mk${vehicle.onePieceMk} or less. Only flyers carry bombs.`,
    ),
    B(
      `It needs a driver, and without controls it can only go straight. Anything unusual, from a crane to a hot tub, is an **outstanding modification** at an agreed price of ${vehicle.leastModificationCost} or more. A runway’s tripwire costs ${building.tripwireCost}.`,
    ),
    B(`A flyer passes over everything at no cost. On the ground it taxis ${battle.taxi}" in a turn.`),
    J(
      'Whatever can fly starts in the air, and stays there unless it is forced down. It cannot stop over a model, a wall or a building. An emergency landing needs one clear hex.',
    ),
  ),
  section(
    '7.1.2',
    'Riders',
    B(
      `A vehicle of Class ${vehicle.leastRiderClass} or more can be a **carrier**, with up to ${vehicle.mostRiders} **riders**. It loses ${vehicle.riderPenalty}" of Move for each ${vehicle.ridersPerPenalty} of them, and cannot move in a turn in which any get out.`,
    ),
    B(
      `Riders can fire from an open top or through slits, and can fight from an open top, at ${signed(battle.rider)} Skill.`,
    ),
    J(
      'Count the riders who are aboard now, and round the groups up. They cannot be attacked. To leave a flyer that cannot hover takes a Magnetic Parachute.',
    ),
    J(
      'A trooper who boards a machine with no driver takes the controls. A machine’s weapons use the best Skill aboard.',
    ),
  ),
];

const driving = ({ battle }: Ruleset): Section[] => [
  section(
    '7.2',
    'A vehicle’s move',
    B('A vehicle turns as often and as sharply as it likes. A robot does not (rule RV.2.1).'),
    ruleTable(
      'Ground, for a machine',
      'B',
      ['Ground', 'Effect'],
      [
        ['Uphill', `${battle.vehicleUphill}" less Move`],
        ['Downhill', `${battle.vehicleDownhill}" more Move`],
        ['Into, through or out of water', 'Half speed'],
        ['Ruins', ['Half speed, as a low obstacle', 'J']],
        ['Woods, a wall, a building or a cliff', ['It can only be rammed (rule 7.5)', 'J']],
      ],
    ),
    J(
      'Hills and other models count as they do for troopers (rule 6.2). A road is clear even through woods or ruins, and a bridge is dry. Boats and submarines keep to the water.',
    ),
  ),
  section(
    '7.3',
    'Vehicle Ker-Pow',
    B(
      'When Damage beats a machine’s Armor, roll on this **Ker-Pow** table. If the die itself shows 1, take the first line, whatever you would add.',
    ),
    J(
      'It serves for a robot’s torso too, and what befalls a driver befalls a Brain that drives. “One turn” is the next turn of the machine’s own side. Lines 12, 13 and 15 strike only a robot’s fastest working system.',
    ),
    kerPowTable(VEHICLE_KER_POW, battle, {
      hero: 'See rule 4.1.',
      rant: 'It goes as its Move phase ends, and hits whatever it meets.',
      bruise: 'Each sore elbow counts.',
      defenderLosesWeapon: `It is the cheapest. An explosive goes off if ${battle.fallenFuse} comes up all ones.`,
      attackerTakesWeapon: 'It is the dearest, and an explosive is tested in the same way.',
      pitStop:
        'It goes to a hex beside woods. A flyer lands at once if it can, and takes off after that turn.',
      vendetta: 'While the culprit lives, it closes in and attacks by itself. With no weapon, it rams.',
      steering:
        'You point it in odd turns. In even turns it is pointed at a friend of its own, or else at a crash. It stops at the table’s edge.',
      reverse: 'It ends facing away from its last step. A flyer that gets down can only taxi, backward.',
      drink: 'Roll it afresh each time.',
      immobile:
        'A flyer that has to land may glide half its Move. It then needs a clear hex, its own or the next, or it explodes.',
      crewKilled: 'Brains die too. A flyer goes straight on, and is lost at the table’s edge.',
      flipped:
        'The whole crew dies. To right it, as many troopers as its Class (six at most) stand beside it and give up their move. It then needs a driver.',
      explodes:
        'The crew die. Riders are tossed into the next hexes, and take the blast there. From the air they need a parachute.',
    }),
  ),
];

const weapons = (ruleset: Ruleset): Section[] => [
  section('7.4', 'A vehicle’s weapons', weaponsTable('Weapons for machines', VEHICLE_WEAPONS, ruleset)),
  section(
    '7.4.1',
    'Arcs of fire',
    B('A fixed weapon fires only within its **arc**, so you aim it by turning the machine.'),
    J(
      'The arc is 60° wide, to suit hexes, where the text has 45°. It is centred on the way that the weapon faces, and hexes on its borders are inside it.',
    ),
  ),
  section(
    '7.4.2',
    'Turrets and hinges',
    B(
      `A **turret** costs ${ruleset.mounting.turretCost}, and fires all round. A **hinge** costs ${ruleset.mounting.hingeCost}, and adds ${ruleset.mounting.hingeRange}" to the range of a missile or a ballistic weapon.`,
    ),
    J('Several weapons can share a turret.'),
  ),
  section(
    '7.4.3',
    'Bombs',
    B(
      'A flyer drops a **bomb** during its Move phase. If the Skill roll hits, it explodes at once (rule 4.3). If not, it is a dud.',
    ),
    J('It can fall on the flyer’s own hex, or on any that it has flown over in this turn.'),
  ),
];

const collisions = ({ battle }: Ruleset): Section[] => [
  section(
    '7.5',
    'Collisions',
    B(
      `A machine can **ram**. It does no harm unless it has come at least ${battle.rammingRun}". A flyer that runs into anything explodes.`,
    ),
    B(
      'With a lance or a spear the rammer takes no Damage itself. The weapon breaks if it does more than its limit (rule 3.1).',
    ),
    J(
      'The last step counts toward the run, but the rammer stops in the hex before. A lance may be mounted on it, or held by a rider in an open top. Its holder rolls Skill against its Usage Rating, and a miss leaves an ordinary collision.',
    ),
  ),
  section(
    '7.5.1',
    'Hitting what stands still',
    B(
      `Add the two Armors together, and roll that as Damage against each. Woods and cliffs count as ${battle.obstacleArmor}. A trooper who is run down takes that Damage, and the machine takes none.`,
    ),
  ),
  section(
    '7.5.2',
    'Hitting another machine',
    ruleTable(
      'The Damage that each machine takes',
      'B',
      ['Struck', 'Damage'],
      [
        ['Head on', 'Both Armors together'],
        ['In the side', 'The other’s Armor'],
        ['From behind', 'The lower of the two Armors'],
      ],
    ),
    J('The facing of the machine that is struck decides which it is.'),
  ),
];

export const vehiclesChapter = (ruleset: Ruleset): Chapter => ({
  title: '7. Vehicles',
  sections: [construction, driving, weapons, collisions].flatMap((sections) => sections(ruleset)),
});
