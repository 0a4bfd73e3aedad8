import { describe, expect, test } from 'vitest';
import { DESIGN_RULES } from '../../../../src/games/brikwars/content/design-rules.ts';
import type { Limb } from '../../../../src/games/brikwars/rules/design/design.ts';
import { statsOf } from '../../../../src/games/brikwars/rules/design/stats.ts';
import { printDice } from '../../../../src/games/brikwars/rules/dice.ts';
import { arms, billOf, building, robot, stats, trooper, vehicle } from './build.ts';

const leg = (power: number, length = 9): Limb => ({ flexible: true, length, power, foot: true });

describe('RV.1: the torso', () => {
  test('its line shows the formula, the numbers and the rule', () => {
    expect(stats(robot()).bill[0]).toEqual({
      label: 'Torso',
      formula: '(Size + Armor + Power²) / 20, rounded up',
      numbers: '(50 + 20 + 7²) / 20 = 5.95',
      value: 6,
      rule: 'RV.1',
      origin: 'B',
      path: ['torso'],
    });
  });

  test('cost and Mass round up, but not a whole number', () => {
    expect([51, 52].map((size) => billOf(robot({}, { size })).Torso)).toEqual([6, 7]);
    expect([50, 51].map((size) => stats(robot({}, { size })).mass)).toEqual([10, 11]);
  });

  test('a tiny or one-piece torso has Size 10, and its speed uses the unrounded Mass', () => {
    for (const torso of [{ size: 4 }, { size: 80, onePiece: true }]) {
      expect(stats(robot({}, { ...torso, armor: '2d10', power: 2 }))).toMatchObject({ mass: 2, move: 14 });
    }
  });

  test('the numbers come from the ruleset', () => {
    const rules = { ...DESIGN_RULES, robot: { ...DESIGN_RULES.robot, torsoDivisor: 10, speedFactor: 200 } };
    expect(statsOf(robot(), rules)).toMatchObject({ cost: 12 + 2, move: 9 });
  });
});

describe('RV.2: propulsion', () => {
  // At Power 7 the speed is 19.6". The load is 15".
  test.each([
    ['ground', 2, 10, 8, false, 11],
    ['treaded', 4, 7, 8, true, 11],
    ['boat', 4, 5, 12, false, 18],
    ['train', 4, 5, 12, false, 18],
    ['submarine', 4, 5, 12, false, 11],
    ['flyer', 17, 10, 5, false, 8],
    ['hover', 24, 10, 5, true, 8],
  ] as const)('%s costs %i', (kind, cost, acceleration, turning, turnsInPlace, laden) => {
    const design = robot({ propulsion: [{ kind, power: 7 }] }, { stories: 2 });
    expect(stats(design).cost - 6).toBe(cost);
    expect(stats(design).best).toEqual({
      kind,
      power: 7,
      move: 19,
      acceleration,
      class: turning,
      turnsInPlace,
    });
    expect(stats({ ...design, ...arms('Mk4 Ballistic', 'Mk4 Ballistic', 'Mk4 Ballistic') }).move).toBe(laden);
  });

  test('a Class rounds up, and a boat’s is at least 4', () => {
    const light = robot(
      {
        propulsion: [
          { kind: 'ground', power: 7 },
          { kind: 'boat', power: 7 },
        ],
      },
      { armor: '2d10' },
    );
    expect(stats(light).systems.map((system) => system.class)).toEqual([3, 4]);
  });

  test('only each full 2 Brix of tire or tread cost a point', () => {
    const cost = (kind: 'ground' | 'treaded' | 'boat', height: number) =>
      stats(robot({ propulsion: [{ kind, power: 4, height }] })).cost - 6;
    expect([
      cost('ground', 1),
      cost('ground', 2),
      cost('ground', 5),
      cost('treaded', 4),
      cost('boat', 4),
    ]).toEqual([1, 2, 3, 4, 2]);
  });

  test('rowers cost a point each, and turn a boat in place', () => {
    const galley = robot({ propulsion: [{ kind: 'boat', power: 6, rowed: true }] });
    expect([billOf(galley).Rowers, stats(galley).best?.turnsInPlace]).toEqual([6, true]);
  });

  test('speed takes the lower Power, and the best system is the move, which is never below 0', () => {
    const both = stats(
      robot({
        propulsion: [
          { kind: 'ground', power: 5 },
          { kind: 'treaded', power: 20 },
        ],
      }),
    );
    expect([both.systems.map(({ move }) => move), both.move, both.acceleration]).toEqual([[10, 19], 19, 7]);
    expect(stats(robot(arms('Mk4 Ballistic'), { power: 1 })).move).toBe(0);
    expect(stats(robot({ propulsion: [] }))).toMatchObject({ move: 0, best: null, jump: null });
  });

  test('legs are one free treaded system of their summed Power, and each hand weighs 1"', () => {
    const walker = robot({ propulsion: [], limbs: [leg(2), leg(3)] });
    expect(stats(walker)).toMatchObject({
      cost: 6 + 7 + 8,
      best: { kind: 'legs', move: 10, acceleration: 4, class: 4, turnsInPlace: true },
    });
    const handy = {
      ...walker,
      ...arms('Mk4 Ballistic'),
      limbs: [leg(2), leg(3), { length: 4, power: 3, hand: 3 }],
    };
    expect(stats(handy).move).toBe(9);
  });

  test('RV.2.2: thirds of an inch from the legs and the jets add up to a whole one', () => {
    const leg = { length: 8, power: 8, foot: true };
    const jumper = robot({ limbs: [leg, leg], jumpJets: 1 }, { size: 75, power: 8 });
    expect(stats(jumper)).toMatchObject({ mass: 15, jump: { distance: 3 } });
  });

  test('a jump is the shortest leg’s length, plus the jets’ push', () => {
    const legs = { limbs: [leg(6, 12), leg(6, 9)] };
    expect(stats(robot(legs))).toMatchObject({ jump: { distance: 3, height: 1.5 }, launchSpeed: 3.5 });
    expect(stats(robot({ ...legs, jumpJets: 3 }))).toMatchObject({
      jump: { distance: 4 },
      jetAcceleration: 1.5,
    });
    expect(stats(robot({ jumpJets: 30 })).jetAcceleration).toBe(1.75);
    expect(billOf(robot({ jumpJets: 3 }))['Jump jets']).toBe(6);
  });
});

describe('RV.3 and RV.4: limbs, controls and Brains', () => {
  test.each([
    [{ length: 5, power: 3 }, 5],
    [{ length: 6, power: 3 }, 6],
    [{ length: 5, power: 3, flexible: true }, 6],
    [{ length: 5, power: 3, upright: true }, 6],
    [{ length: 5, power: 3, foot: true, hand: 2 }, 8],
    [{ length: 5, power: 3, plating: 5 }, 8],
    [{ length: 5, power: 3, weapons: [{ weapon: 'Mk1 Missile', hinge: true }] }, 29],
  ] as [Limb, number][])('%j costs %i', (limb, cost) => {
    expect(stats(robot({ limbs: [limb] })).cost - stats(robot()).cost).toBe(cost);
  });

  test('plating adds to a limb’s Armor and not to the Mass, and a blow is 1d6 for each Power', () => {
    const { mass, limbs } = stats(
      robot({ limbs: [leg(5), leg(5), { length: 5, power: 4, hand: 3, plating: 6 }] }),
    );
    expect(mass).toBe(10);
    expect(limbs.map(({ name, armor, blow }) => `${name} ${printDice(armor)} ${printDice(blow!)}`)).toEqual([
      'Leg 1 2d10+9 5d6',
      'Leg 2 2d10+9 5d6',
      'Arm 2d10+15 3d6',
    ]);
  });

  test('a flexible limb aims all round, and a rigid one does not', () => {
    const limbs = [true, false].map((flexible) => ({ flexible, length: 5, power: 2, ...arms('Mk1 Laser') }));
    expect(stats(robot({ ...arms('Bow'), limbs })).weapons.map(({ limb, arc }) => [limb, arc])).toEqual([
      [null, 0],
      [0, 'all'],
      [1, 0],
    ]);
  });

  test('a driving Brain and extra controls pay for the Class of every system', () => {
    const design = robot({
      propulsion: [{ kind: 'hover', power: 7 }],
      limbs: [leg(5), leg(5)],
      extraControls: 2,
      brains: [{ skill: '2d6', drives: true }, { skill: 'd6' }],
    });
    expect(billOf(design)).toMatchObject({ 'Extra controls': 18, 'Brain 1': 15, 'Brain 2': 3 });
  });

  test('a draft’s wild numbers still have figures', () => {
    for (const power of [1e12, -3, 2.5]) expect(stats(robot({ limbs: [leg(power)] })).cost).toBe(13 + power);
  });
});

describe('vehicles', () => {
  test('7.1.1: a Medium vehicle’s third laser is the first to slow it', () => {
    expect([2, 3].map((lasers) => stats(vehicle(arms(...Array(lasers).fill('Mk2 Laser')))).move)).toEqual([
      12, 11,
    ]);
  });

  test('7.1.2: each five riders, or part of five, cost 3"', () => {
    expect([0, 1, 5, 6, 10].map((riders) => stats(vehicle({ riders })).move)).toEqual([12, 9, 9, 6, 6]);
    expect(stats(vehicle({ riders: 10 })).emptyMove).toBe(12);
  });

  test('7.4.2: turrets and hinges cost 10, and a hinge helps only missiles and ballistics', () => {
    const { cost, weapons } = stats(
      vehicle({
        weapons: [
          { weapon: 'Mk1 Missile', hinge: true, turret: true },
          { weapon: 'Mk1 Ballistic', hinge: true, sharesTurret: true },
          { weapon: 'Mk1 Laser', hinge: true, facing: 3 },
        ],
      }),
    );
    expect(cost).toBe(9 + 14 + 23 + 14 + 40);
    expect(weapons.map(({ range, arc }) => [range, arc])).toEqual([
      [26, 'all'],
      [46, 'all'],
      [20, 3],
    ]);
  });

  test('a crew and modifications are paid for, and the pilot gives the Skill', () => {
    const pilot = { base: 'SpaceMan', equipment: ['Visored Helmet'] } as const;
    const crewed = stats(
      vehicle({ pilot, gunners: [{ base: 'SpaceMan' }], modifications: [{ name: 'Crane', cost: 7 }] }),
    );
    expect([crewed.cost, printDice(crewed.skill!), crewed.gunners.length]).toEqual([
      9 + 10 + 5 + 7,
      '2d6',
      1,
    ]);
    expect(stats(vehicle())).toMatchObject({ skill: null, pilot: null });
  });
});

describe('troopers', () => {
  test.each([
    [[], 3],
    [['Body Armor'], 2],
    [['Jet Pack'], 6],
    [['Waist Mount'], 5],
    [['Powered Epaulets'], 4],
    [['Waist Mount', 'Powered Epaulets'], 5],
  ] as const)('a Death Gun with %j moves %i', (equipment, move) => {
    expect(stats(trooper({ ...arms('Death Gun'), equipment })).move).toBe(move);
  });

  test('a Waist Mount does not lighten a vehicle’s weapon, or a halberd', () => {
    for (const name of ['Mk1 Ballistic', 'Halberd'] as const)
      expect(stats(trooper({ ...arms(name), equipment: ['Waist Mount'] })).move).toBe(3);
  });

  test('ammunition and a scope change ranged weapons only', () => {
    const { weapons } = stats(
      trooper({
        ...arms('Gyro Rifle', 'Energy Club'),
        equipment: ['Hi-Pro Ammo', 'ShootFar Ammo', 'Stabilizer Scope'],
      }),
    );
    expect(weapons.map(({ range, usage, damage }) => [range, usage, printDice(damage)])).toEqual([
      [25, 4, '1d6+1d4+3'],
      [3, 4, '1d10+2'],
    ]);
  });

  test('a kind of one’s own takes equipment as a SpaceMan does', () => {
    const custom = { move: 7, armor: '1d10', skill: '1d8', cost: 12, closeCombat: 1 };
    const equipment = [
      'Body Armor',
      'Energy Shield',
      'Large Shield',
      'Visored Helmet',
      'Powered Epaulets',
      'Cape',
    ] as const;
    const hero = stats(trooper({ base: 'Champion', custom, equipment }));
    expect(hero).toMatchObject({ cost: 33, move: 7, shields: [4], closeCombat: 3, toBeHit: 1 });
    expect([printDice(hero.armor), printDice(hero.skill)]).toEqual(['1d10+1d6+1d4', '1d8+1d6']);
  });
});

describe('8.1: buildings', () => {
  test('each floor pays for its span, and a wall for each 5" by 1", all rounded up', () => {
    const design = building({
      rating: 2,
      floors: [{ span: 6.2 }, { span: 7 }],
      walls: [{ length: 11, height: 1.5 }],
    });
    expect(billOf(design)).toEqual({ 'Floor 1': 140, 'Floor 2': 140, 'Wall 1': 12 });
    expect(stats(design)).toMatchObject({ stories: 2, doors: 1, computers: 1, move: 0 });
  });

  test('doors, computers, weapons, features and Brains have their own prices', () => {
    const design = building({
      extraDoors: 2,
      backupComputers: 1,
      tripwires: 1,
      ...arms('Mk1 Laser', 'Bow', 'Mk1 Mass Driver'),
      features: [{ name: 'Lift', cost: 10 }],
      brains: [{ skill: '1d6', drives: true }],
    });
    expect(stats(design)).toMatchObject({
      cost: 40 + 10 + 5 + 5 + (14 + 12) + (1 + 5) + 40 + 10 + 3,
      doors: 3,
      computers: 2,
    });
  });
});
