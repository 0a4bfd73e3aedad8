import type { DesignRules, WeaponKind, WeaponSpec } from '../rules/ruleset.ts';

type Row = readonly [
  cost: number,
  range: number,
  usage: number,
  penalty: number,
  damage: string,
  size?: number,
];

const EXPLOSIVE: readonly WeaponKind[] = ['grenade', 'timeBomb', 'missile', 'bomb'];

function weapon(kind: WeaponKind, mk: number, row: Row, more: Partial<WeaponSpec> = {}): WeaponSpec {
  const [cost, range, usage, penalty, damage, size = 0] = row;
  const marks = { twoHanded: false, thrown: kind === 'grenade', explosive: EXPLOSIVE.includes(kind) };
  return { kind, mk, cost, range, usage, penalty, damage, size, ...marks, breaksOver: 0, ...more };
}

const twoHanded = true;
const thrown = true;

/** The tables of 3.1, 7.4 and 8.1. */
export const WEAPON_TABLE: DesignRules['weapons'] = {
  'Gyro Pistol': weapon('gun', 0, [2, 12, 2, 0, '1d6']),
  'Impact Pistol': weapon('gun', 0, [3, 10, 3, 0, '1d6+2']),
  'Assault Pistol': weapon('gun', 0, [4, 15, 4, 0, '1d10']),
  'Gyro Rifle': weapon('gun', 0, [5, 20, 3, 0, '1d6+3']),
  'Impact Rifle': weapon('gun', 0, [6, 18, 4, 0, '1d6+5']),
  'Assault Rifle': weapon('gun', 0, [8, 25, 5, 1, '2d6+2'], { twoHanded }),
  'Death Gun': weapon('gun', 0, [10, 30, 4, 2, '3d6+2'], { twoHanded }),
  Grenade: weapon('grenade', 0, [3, 0, 3, 0, '1d10+3']),
  'Hefty Grenade': weapon('grenade', 0, [5, 0, 3, 0, '2d10+3']),
  'Time Bomb': weapon('timeBomb', 0, [5, 0, 1, 0, '2d10+3']),
  'Big Time Bomb': weapon('timeBomb', 0, [7, 0, 1, 0, '3d10+3']),
  'Energy Club': weapon('close', 0, [3, 3, 4, 1, '1d10+2']),
  'Energy Staff': weapon('close', 0, [5, 5, 4, 2, '1d10+3']),
  Fist: weapon('close', 0, [0, 0, 2, 0, '1d6-1']),
  Club: weapon('close', 0, [1, 0, 2, 0, '1d6-1']),
  Hatchet: weapon('close', 0, [1, 0, 2, 0, '1d6'], { thrown }),
  Shortsword: weapon('close', 0, [1, 0, 3, 0, '1d6']),
  Cutlass: weapon('close', 0, [2, 0, 2, 0, '1d6']),
  Pickaxe: weapon('close', 0, [2, 0, 3, 0, '1d6+1'], { twoHanded }),
  Spear: weapon('close', 0, [2, 0, 3, 0, '1d6'], { twoHanded, thrown, breaksOver: 10 }),
  Battleaxe: weapon('close', 0, [3, 0, 3, 1, '1d6+3'], { twoHanded }),
  Halberd: weapon('close', 0, [4, 0, 4, 2, '2d6'], { twoHanded }),
  Lance: weapon('lance', 0, [3, 0, 3, 1, '0'], { breaksOver: 15 }),
  'Iron Lance': weapon('lance', 0, [4, 0, 4, 2, '0'], { breaksOver: 20 }),
  Bow: weapon('gun', 0, [1, 5, 2, 0, '1d6-1'], { twoHanded }),
  Crossbow: weapon('gun', 0, [2, 8, 2, 0, '1d6']),
  'Mk1 Missile': weapon('missile', 1, [14, 20, 2, 1, '1d10+1d6', 4]),
  'Mk2 Missile': weapon('missile', 2, [19, 25, 3, 1, '1d10+2d6', 6]),
  'Mk3 Missile': weapon('missile', 3, [23, 30, 4, 2, '2d10+1d6', 10]),
  'Mk4 Missile': weapon('missile', 4, [31, 35, 4, 3, '3d10+1d6', 13]),
  'Mk5 Missile': weapon('missile', 5, [39, 40, 5, 4, '4d10+1d6', 16]),
  'Mk1 Laser': weapon('laser', 1, [14, 20, 2, 1, '1d10+4', 4]),
  'Mk2 Laser': weapon('laser', 2, [20, 20, 3, 1, '2d10+4', 6]),
  'Mk3 Laser': weapon('laser', 3, [26, 20, 4, 1, '3d10+4', 10]),
  'Mk1 Ballistic': weapon('ballistic', 1, [23, 40, 4, 2, '1d20', 6]),
  'Mk2 Ballistic': weapon('ballistic', 2, [27, 35, 5, 3, '1d20+1d6', 12]),
  'Mk3 Ballistic': weapon('ballistic', 3, [35, 30, 5, 4, '2d20', 18]),
  'Mk4 Ballistic': weapon('ballistic', 4, [39, 25, 5, 5, '2d20+1d6', 24]),
  'Mk1 Bomb': weapon('bomb', 1, [14, 0, 4, 2, '2d10']),
  'Mk2 Bomb': weapon('bomb', 2, [20, 0, 4, 3, '3d10']),
  'Mk1 Mass Driver': weapon('massDriver', 1, [40, 20, 7, 0, '1d10', 10]),
  'Mk2 Mass Driver': weapon('massDriver', 2, [50, 30, 8, 0, '1d10+4', 15]),
  'Mk3 Mass Driver': weapon('massDriver', 3, [60, 40, 9, 0, '2d10', 20]),
};

/** The list of 3.2, and the tool of RV.4.1. */
export const EQUIPMENT_TABLE: DesignRules['equipment'] = {
  CB: { cost: 0 },
  'Hi-Pro Ammo': { cost: 2, most: 1, damage: '1d4', usage: 1 },
  'ShootFar Ammo': { cost: 2, most: 1, range: 5, usage: 1 },
  'Stabilizer Scope': { cost: 2, most: 1, usage: -1 },
  'Normal Shield': { cost: 1, hands: 1, shield: 2 },
  'Large Shield': { cost: 2, hands: 1, shield: 4 },
  'Energy Shield': { cost: 3, most: 1, armor: '1d4' },
  'Body Armor': { cost: 5, most: 1, armor: '1d6', penalty: 1 },
  'Jet Pack': { cost: 10, most: 1, moveTimes: 2 },
  'Waist Mount': { cost: 4, most: 1 },
  'Magnetic Parachute': { cost: 2 },
  'Brain Control Device': { cost: 12 },
  'Visored Helmet': { cost: 5, most: 1, skill: '1d6' },
  'Powered Epaulets': { cost: 7, most: 1, closeCombat: 2, relief: 1 },
  Cape: { cost: -1, most: 1, toBeHit: 1 },
  'RoboHack Tool': { cost: 5 },
};
