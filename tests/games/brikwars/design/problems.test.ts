import { describe, expect, test } from 'vitest';
import { DESIGN_RULES } from '../../../../src/games/brikwars/content/design-rules.ts';
import { armyProblemsOf, armyStatsOf } from '../../../../src/games/brikwars/rules/design/army-stats.ts';
import type { Army } from '../../../../src/games/brikwars/rules/design/army.ts';
import type { Brain, Design, Limb } from '../../../../src/games/brikwars/rules/design/design.ts';
import type { DesignProblem } from '../../../../src/games/brikwars/rules/design/problem.ts';
import { problemsOf } from '../../../../src/games/brikwars/rules/design/problems.ts';
import { readinessOf } from '../../../../src/games/brikwars/rules/design/readiness.ts';
import { arms, building, robot, trooper, vehicle } from './build.ts';

const brief = ({ severity, rule, path, message }: DesignProblem) =>
  `${severity} ${rule} ${path.join('.')}: ${message}`;
const found = (design: Design) => problemsOf(design, DESIGN_RULES).map(brief);
const errors = (design: Design) => found(design).filter((line) => line.startsWith('error'));

const limb = (more: Partial<Limb>) => ({ limbs: [{ length: 5, power: 4, ...more }] });
const legs = (...powers: number[]) => ({ limbs: powers.map((power) => ({ length: 5, power, foot: true })) });
const brain = (more: Partial<Brain>) => ({ brains: [{ skill: '1d6', drives: true, ...more }] });
const times = (count: number, name: Parameters<typeof arms>[0]) => arms(...Array(count).fill(name));
const stay = { when: [], action: { kind: 'stay' } } as const;
const fire = { when: [], action: { kind: 'fire', pick: 'nearest', target: 'any' } } as const;

// Each has a design at the edge of a rule, one just past it, and how its one problem starts.
// prettier-ignore
const EDGES: [sound: Design, faulty: Design, problem: string][] = [
  [robot({}, { size: 64, power: 8 }), robot({}, { size: 63, power: 8 }), 'error RV.1 torso.power: Power 8 needs Size 64 at Tech Level 5. Enlarge the torso, or lower the Power to 7, or go to Tech Level 6.'],
  [robot({}, { armor: '10' }), robot({}, { armor: '1d10+4' }), 'error RV.1 torso.armor: Its Armor counts as 9.5. A robot needs at least 10.'],
  [robot({ techLevel: 2 }), robot({ techLevel: 1 }), 'error RV.1 techLevel: Tech Level 1 cannot build a robot. It needs Tech Level 2.'],
  [robot({ jumpJets: 3 }), robot({ jumpJets: 4 }), 'error RV.2.2 jumpJets: Jump jets of Power 4 need an engine of Power 8.'],
  [robot(legs(5, 5)), robot(legs(5, 4)), 'error RV.2.2 limbs: Its legs have Power 9, too little for Mass 10. Add 1 Power'],
  [robot(limb({ power: 7 })), robot(limb({ power: 8 })), 'error RV.3.1 limbs.0.power: Arm has more Power than the engine.'],
  [robot(limb({ hand: 4 })), robot(limb({ hand: 5 })), 'error RV.3.1 limbs.0.hand: The hand has more Power than Arm.'],
  [robot(limb(arms('Mk2 Laser'))), robot(limb({ ...arms('Mk2 Laser'), power: 3 })), 'error RV.3.2 limbs.0.weapons.0: The Mk2 Laser needs Power 4, and Arm has 3.'],
  [robot(limb({ ...arms('Bow'), power: 1 })), robot(limb({ ...arms('Bow'), power: 0 })), 'error RV.3.2 limbs.0.weapons.0: The Bow needs Power 1'],
  [robot(times(5, 'Mk3 Laser')), robot(arms('Mk4 Missile')), 'error RV.3.2 weapons.0: The Mk4 Missile needs Power 8, and the engine has 7.'],
  [robot(limb({ ...arms('Mk2 Laser'), length: 4, upright: true })), robot(limb({ ...arms('Mk2 Laser'), length: 4 })), 'error RV.3.1 limbs.0.weapons.0: The Mk2 Laser is 6 dots long, too long for Arm at 4 dots. It needs a length of 5 dots.'],
  [robot(limb(arms('Mk2 Laser')), { length: 5 }), robot(limb(arms('Mk2 Laser')), { length: 4 }), 'error RV.3.2 limbs.0.weapons.0: The Mk2 Laser is 6 dots long, too long for the torso'],
  [building(arms('Mk1 Mass Driver')), robot(arms('Mk1 Mass Driver')), 'error 8.1 weapons.0: Only a building'],
  [robot(brain({ skill: '3D6' })), robot(brain({ skill: '1d10' })), 'error RV.4.1 brains.0.skill: Brain: A Skill of 1d10 cannot be bought.'],
  [robot({ pilot: { base: 'SpaceMan' } }), robot({ pilot: { base: 'SpaceMan', ...times(3, 'Club') } }), 'error 3.1 pilot.weapons: Pilot: Club, Club and Club take 3 hands.'],
  [robot(), robot({ propulsion: [] }), 'warning RV.2 propulsion: It has no way to move.'],
  [robot(), robot({ propulsion: [{ kind: 'ground', power: 8 }] }), 'warning RV.2 propulsion.0.power'],
  [robot({}, { power: 2 }), robot({}, { power: 1 }), 'warning RV.1 torso.power: It is too heavy to move.'],
  [robot({ ...arms('Mk1 Bomb'), propulsion: [{ kind: 'hover', power: 7 }] }), robot(arms('Mk1 Bomb')), 'warning 7.4.3 weapons.0'],
  [robot({ ...arms('Bow'), ...brain({ program: [stay, fire] }) }), robot(brain({ program: [stay, stay] })), 'warning RV.4.1 brains.0.program.1: Brain: Line 2 is never obeyed, since line 1 always holds.'],
  [robot(brain({ program: [stay] })), robot(brain({ program: [stay], drives: false })), 'warning RV.4.1 brains.0.program.0: Brain: Line 1 does nothing, since this Brain does not drive.'],
  [robot({ ...arms('Bow'), ...brain({ program: [fire] }) }), robot({ ...arms('Grenade'), ...brain({ program: [fire] }) }), 'warning RV.4.1 brains.0.program.0: Brain: Line 1 does nothing, since there is no weapon that a Brain'],
  [robot({ propulsion: [], jumpJets: 3 }), robot({ propulsion: [], jumpJets: 1 }), 'warning RV.2 propulsion: It has no way to move.'],
  [building({ ...arms('Bow'), ...brain({ program: [fire] }) }), building(brain({ program: [fire] })), 'warning RV.4.1 brains.0.program.0: Brain: Line 1 does nothing, since there is no weapon'],

  [vehicle({ area: 225 }), vehicle({ area: 226 }), 'error 7.1 area: An area of 226 is beyond the largest class. Keep it to 225'],
  [vehicle({ area: undefined, onePiece: true }), vehicle({ area: undefined }), 'error 7.1.1 area: The chassis has no area.'],
  [vehicle({ length: 12, ...arms('Mk5 Missile') }), vehicle({ area: 30, length: 6, ...arms('Mk5 Missile') }), 'error 7.1.1 weapons.0: The Mk5 Missile is 16 dots long'],
  [vehicle({ chassis: 'hover', ...times(3, 'Mk1 Laser') }), vehicle({ chassis: 'hover', ...times(4, 'Mk1 Laser') }), 'error 7.1 weapons: A Flyer carries at most 3 weapons.'],
  [vehicle({ chassis: 'flyer', ...arms('Mk3 Missile') }), vehicle({ chassis: 'flyer', ...arms('Mk4 Missile') }), 'error 7.1 weapons.0: A Flyer cannot carry a Mk4 Missile.'],
  [vehicle({ onePiece: true, ...times(2, 'Mk2 Laser') }), vehicle({ onePiece: true, ...times(3, 'Mk1 Laser') }), 'error 7.1.1 weapons: A one-piece vehicle carries at most 2'],
  [vehicle(arms('Mk3 Laser')), vehicle({ onePiece: true, ...arms('Mk3 Laser') }), 'error 7.1.1 weapons.0: A one-piece vehicle cannot'],
  [vehicle({ chassis: 'flyer', ...arms('Mk1 Bomb') }), vehicle(arms('Mk1 Bomb')), 'error 7.1.1 weapons.0: Only a Flyer'],
  [vehicle(times(4, 'Bow')), vehicle(times(6, 'Bow')), 'error 3.1 weapons.4'],
  [vehicle(times(2, 'Mk4 Ballistic')), vehicle(arms('Mk4 Ballistic', 'Mk4 Ballistic', 'Mk1 Laser')), 'error 7.1.1 weapons: It moves 3", and a vehicle must move 4".'],
  [vehicle({ chassis: 'hover', ...times(3, 'Mk2 Ballistic') }), vehicle({ chassis: 'flyer', ...times(3, 'Mk2 Ballistic') }), 'error 7.1.1 weapons: It moves 9", and a Flyer that cannot hover must move 10".'],
  [vehicle({ riders: 10 }), vehicle({ riders: 11, area: 60, chassis: 'hover' }), 'error 7.1.2 riders: It has places for 11'],
  [vehicle({ riders: 1, area: 31 }), vehicle({ riders: 1, area: 30 }), 'error 7.1.2 riders: A Small vehicle carries no riders. Riders need a built chassis with an area of at least 31.'],
  [vehicle({ modifications: [{ name: 'Crane', cost: 5 }] }), vehicle({ modifications: [{ name: 'Crane', cost: 4 }] }), 'error 7.1.1 modifications.0.cost'],
  [vehicle({ weapons: [{ weapon: 'Bow', sharesTurret: true }, { weapon: 'Bow', turret: true }] }), vehicle({ weapons: [{ weapon: 'Bow', sharesTurret: true }] }), 'error 7.4.2 weapons.0.sharesTurret'],
  [vehicle({ weapons: [{ weapon: 'Mk1 Missile', hinge: true }] }), vehicle({ weapons: [{ weapon: 'Mk1 Laser', hinge: true }] }), 'warning 7.4.2 weapons.0.hinge'],
  [vehicle(), vehicle({ noControls: true }), 'warning 7.1.1 noControls'],

  [trooper(arms('Gyro Rifle', 'Grenade')), trooper(arms('Death Gun', 'Grenade')), 'error 3.1 weapons: Death Gun (two-handed) and Grenade take 3 hands.'],
  [trooper({ ...arms('Bow'), equipment: ['Energy Shield'] }), trooper({ ...arms('Bow'), equipment: ['Large Shield'] }), 'error 3.1 weapons'],
  [trooper({ ...arms('Mk1 Laser'), equipment: ['Waist Mount'] }), trooper(arms('Mk1 Laser')), 'error 3.2 weapons.0: The Mk1 Laser is a vehicle’s weapon. It needs a Waist Mount.'],
  [trooper(arms('Time Bomb')), trooper({ ...arms('Mk1 Bomb'), equipment: ['Waist Mount'] }), 'error 7.1.1 weapons.0'],
  [trooper({ equipment: ['Body Armor'] }), trooper({ equipment: ['Body Armor', 'Body Armor'] }), 'error 3.2 equipment.1'],
  [trooper({ base: 'Matey', custom: { move: 5, armor: '4', skill: 'd6', cost: 6 } }), trooper({ base: 'Matey' }), 'error 2 base: The rules give no figures for “Matey”.'],

  [building({ floors: [], walls: [{ length: 5, height: 1 }] }), building({ floors: [] }), 'error 8.1 floors'],
  [building(arms('Mk5 Missile')), building(arms('Mk2 Bomb')), 'error 7.1.1 weapons.0'],
  [building({ features: [{ name: 'Lift', cost: 10 }] }), building({ features: [{ name: 'Lift', cost: 9 }] }), 'error 8.1 features.0.cost'],
];

test.each(EDGES.map(([sound, faulty, problem]) => ({ sound, faulty, problem })))(
  '$problem',
  ({ sound, faulty, problem }) => {
    expect(found(sound)).toEqual([]);
    expect(found(faulty).map((line) => line.slice(0, problem.length))).toEqual([problem]);
  },
);

test.each([
  [2, 200, 20.5, 10, null],
  [3, 600, 26, 15, 192],
  [4, 1000, 31.5, 20, 128],
  [5, 2000, 37, 30, 64],
  [6, 5000, 42.5, 40, 32],
])('RV.1: the limits of Tech Level %i', (techLevel, size, armor, power, sizeForEight) => {
  const dice = (mean: number) => (mean % 1 ? `1d2+${mean - 1.5}` : String(mean));
  const beyond = (more: number) =>
    errors(
      robot({ techLevel }, { size: size + more, armor: dice(armor + more / 2), power: power + more }),
    ).filter((line) => line.includes('is beyond'));
  expect(beyond(0)).toEqual([]);
  expect(beyond(1)).toEqual(
    ['size', 'armor', 'power'].map((key) =>
      expect.stringMatching(`torso.${key}:.*go to Tech Level ${techLevel + 1}`),
    ),
  );
  const room = errors(robot({ techLevel }, { size: 10, power: 8 })).map(
    (line) => /needs Size (\d+)/.exec(line)?.[1],
  );
  expect(room).toEqual(sizeForEight === null ? [] : [String(sizeForEight)]);
});

test('RV.1: Tech Level 7 has no limit', () => {
  expect(errors(robot({ techLevel: 7 }, { size: 9000, armor: '20d10', power: 200 }))).toEqual([]);
});

test('a legal design is warned of what would leave it idle in a battle', () => {
  const idle = (design: Design) =>
    readinessOf(design, DESIGN_RULES).map(({ message, mend }) => message.replace(` ${mend}`, ''));
  expect(idle(vehicle())).toEqual(['No one is at the controls.']);
  expect(idle(vehicle({ pilot: { base: 'SpaceMan' } }))).toEqual([]);
  expect(idle(building(arms('Bow')))).toEqual(['No one is there to fire its weapons.']);
  expect(idle(robot(brain({})))).toEqual(['Brain has no program, so it will do nothing.']);
  expect(idle(robot(brain({ program: [fire] })))).toEqual(['Brain drives, but is never told to move.']);
  expect(idle(robot({ ...arms('Bow'), ...brain({ program: [stay] }) }))).toEqual([
    'Brain is never told to fire.',
  ]);
});

describe('an army', () => {
  const radio = trooper({ equipment: ['CB'] });
  const army = (count: number, design = radio, more: Partial<Army> = {}): Army => ({
    format: 'brikwars/army',
    version: 1,
    name: 'Test',
    limit: 53,
    squads: [{ name: 'Red', members: [{ count, design }] }],
    machines: [{ count: 2, design: vehicle({ pilot: { base: 'SpaceMan' } }) }],
    ...more,
  });
  const faults = (one: Army) => armyProblemsOf(one, DESIGN_RULES).map(brief);

  test('adds up its squads and machines', () => {
    expect(armyStatsOf(army(4), DESIGN_RULES)).toEqual({
      cost: 48,
      left: 5,
      models: 8,
      squads: [20],
      machines: [28],
    });
  });

  test('keeps to its limit, with squads of three to five and a CB', () => {
    expect([...faults(army(3)), ...faults(army(5))]).toEqual([]);
    expect(faults(army(2))).toEqual([
      'error 2 squads.0: “Red” has 2 troopers, and a squad has 3 to 5. Add 1.',
    ]);
    expect(faults(army(6))).toEqual([
      expect.stringContaining('It costs 58 points, over its limit of 53. Cut 5 points'),
      expect.stringContaining('Move 1 to another squad'),
    ]);
    expect(faults(army(3, trooper()))).toEqual([
      expect.stringContaining('error 3.2 squads.0: “Red” has no CB.'),
    ]);
    expect(faults(army(3, radio, { squads: [], machines: [] }))).toEqual([
      expect.stringContaining('The army is empty'),
    ]);
  });

  test('has its designs’ problems, errors first', () => {
    const machines = [vehicle(), vehicle({ area: 4, riders: 1, pilot: { base: 'SpaceMan' } })].map(
      (design) => ({ count: 1, design }),
    );
    expect(faults(army(3, radio, { machines }))).toEqual([
      expect.stringContaining('error 7.1.2 machines.1.design.riders: “Test”: A Small'),
      expect.stringContaining('warning 7.1.1 machines.0.design.pilot: “Test”: No one'),
    ]);
  });
});

test('7.1.1’s limit on a weapon’s length does not bind a robot’s torso weapons', () => {
  expect(errors(robot(arms('Mk2 Laser'), { length: 4 }))).toEqual([]);
});
