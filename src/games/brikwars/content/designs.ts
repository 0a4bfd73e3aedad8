import { frozen } from '../../../core/frozen.ts';
import {
  SPACEMAN,
  type BuildingDesign,
  type Limb,
  type RobotDesign,
  type Trooper,
  type TrooperDesign,
  type VehicleDesign,
} from '../rules/design/design.ts';
import { PROGRAMS } from './programs.ts';

const head = { format: 'brikwars/design', version: 1 } as const;
const robot = { ...head, kind: 'robot' } as const;
const vehicle = { ...head, kind: 'vehicle' } as const;
const building = { ...head, kind: 'building' } as const;
const trooper = { ...head, kind: 'trooper', base: SPACEMAN } as const;

const driver: Trooper = { base: SPACEMAN };
const ace: Trooper = { base: SPACEMAN, equipment: ['Visored Helmet'] };

const legs = (count: number, length: number, power: number): Limb[] =>
  Array.from({ length: count }, () => ({ flexible: true, length, power, foot: true }));

// prettier-ignore
const ROBOTS = {
  gnat: {
    ...robot, name: 'Gnat', colour: 'yellow', techLevel: 5,
    about: 'A laser with a fan under it. It comes in swarms, and shoots through its friends.',
    torso: { size: 16, length: 4, stories: 1, armor: '2d10', power: 3 },
    propulsion: [{ kind: 'hover', power: 3 }],
    weapons: [{ weapon: 'Mk1 Laser' }],
    brains: [{ skill: '1d6', drives: true, program: PROGRAMS.kamikaze.lines }],
  },
  terrier: {
    ...robot, name: 'Terrier', colour: 'orange', techLevel: 5,
    about: 'Four wheels, one rifle and no second thoughts.',
    torso: { size: 24, length: 6, stories: 1, armor: '2d10', power: 3 },
    propulsion: [{ kind: 'ground', power: 3, height: 2 }],
    weapons: [{ weapon: 'Impact Rifle' }],
    brains: [{ skill: '2d6', drives: true, program: PROGRAMS.hunter.lines }],
  },
  doorstop: {
    ...robot, name: 'Doorstop', colour: 'grey', techLevel: 5,
    about: 'An unarmed wedge on treads that settles arguments by arriving.',
    torso: { size: 48, length: 8, stories: 1, armor: '4d10+4', power: 6 },
    propulsion: [{ kind: 'treaded', power: 6, height: 2 }],
    brains: [{ skill: '1d6', drives: true, program: PROGRAMS.rammer.lines }],
  },
  bouncer: {
    ...robot, name: 'Bouncer', colour: 'red', techLevel: 6,
    about: 'A boxer with plated fists and jump jets, who would like a word outside.',
    torso: { size: 48, length: 8, stories: 2, armor: '3d10+4', power: 6 },
    jumpJets: 3,
    limbs: [
      ...legs(2, 9, 6),
      { name: 'Left fist', flexible: true, length: 6, power: 4, hand: 4, plating: 6 },
      { name: 'Right fist', flexible: true, length: 6, power: 4, hand: 4, plating: 6 },
    ],
    weapons: [{ weapon: 'Gyro Rifle' }],
    brains: [{ skill: '1d6', drives: true, program: PROGRAMS.brawler.lines }],
  },
  harvestman: {
    ...robot, name: 'Harvestman', colour: 'purple', techLevel: 6,
    about: 'Six thin legs keep the laser in its tail just out of your reach.',
    torso: { size: 36, length: 6, stories: 1, armor: '2d10+4', power: 4 },
    limbs: [...legs(6, 10, 1), { name: 'Tail', flexible: true, length: 8, power: 4, weapons: [{ weapon: 'Mk2 Laser' }] }],
    brains: [{ skill: '2d6', drives: true, program: PROGRAMS.skirmisher.lines }],
  },
  nightWatch: {
    ...robot, name: 'Night Watch', colour: 'green', techLevel: 4,
    about: 'An old gun carriage that keeps its post for five turns before it goes looking.',
    torso: { size: 72, length: 12, stories: 1, armor: '3d10+4', power: 5 },
    propulsion: [{ kind: 'treaded', power: 5, height: 3 }],
    weapons: [{ weapon: 'Mk2 Ballistic', turret: true }],
    brains: [{ skill: '2d6', drives: true, program: PROGRAMS.sentry.lines }],
  },
  grandDuchess: {
    ...robot, name: 'Grand Duchess', colour: 'white', techLevel: 6,
    about: 'Three Stories of walking artillery, with a pilot in the crown and a Brain to watch the sky.',
    torso: { size: 96, length: 8, stories: 3, armor: '4d10+4', power: 9 },
    limbs: [
      ...legs(3, 12, 9),
      { name: 'Sceptre', flexible: true, length: 10, power: 6, weapons: [{ weapon: 'Mk3 Laser' }] },
      { name: 'Gauntlet', flexible: true, length: 8, power: 5, hand: 5, plating: 4 },
    ],
    weapons: [{ weapon: 'Mk2 Missile', turret: true }],
    brains: [{ skill: '1d6', program: PROGRAMS.gunner.lines }],
    pilot: ace,
  },
  puddleDuck: {
    ...robot, name: 'Puddle Duck', colour: 'teal', techLevel: 4,
    about: 'It folds its wheels to swim, and is faintly ridiculous either way.',
    torso: { size: 50, length: 10, stories: 1, armor: '2d10+2', power: 5 },
    propulsion: [{ kind: 'ground', power: 4, height: 2 }, { kind: 'boat', power: 5 }],
    weapons: [{ weapon: 'Mk2 Missile', hinge: true }],
    pilot: driver, cabin: 'open', transforms: true,
  },
} satisfies Record<string, RobotDesign>;

// prettier-ignore
const VEHICLES = {
  skeeter: {
    ...vehicle, name: 'Skeeter', colour: 'orange', chassis: 'ground', onePiece: true, length: 5,
    about: 'A motorbike that is mostly laser.',
    weapons: [{ weapon: 'Mk1 Laser' }], pilot: driver, cabin: 'open',
  },
  lunchbox: {
    ...vehicle, name: 'Lunchbox', colour: 'blue', chassis: 'ground', area: 96, length: 12,
    about: 'It carries a squad, who may shoot from the slits.',
    weapons: [{ weapon: 'Mk1 Laser', turret: true }], riders: 5, pilot: driver, cabin: 'slits',
  },
  landlord: {
    ...vehicle, name: 'Landlord', colour: 'green', chassis: 'ground', area: 160, length: 16,
    about: 'A heavy tank, come to collect.',
    weapons: [{ weapon: 'Mk3 Ballistic', turret: true }, { weapon: 'Death Gun', sharesTurret: true }], pilot: ace,
  },
  magpie: {
    ...vehicle, name: 'Magpie', colour: 'black', chassis: 'flyer', area: 72, length: 12,
    about: 'A fast bomber with one egg to lay.',
    weapons: [{ weapon: 'Mk2 Laser' }, { weapon: 'Mk2 Bomb' }], pilot: ace,
  },
  eggbeater: {
    ...vehicle, name: 'Eggbeater', colour: 'red', chassis: 'hover', area: 30, length: 8,
    about: 'A small gunship that hangs in the air and is rude from there.',
    weapons: [{ weapon: 'Mk2 Missile' }], pilot: driver,
  },
} satisfies Record<string, VehicleDesign>;

// prettier-ignore
const BUILDINGS = {
  tollBooth: {
    ...building, name: 'Toll Booth', colour: 'grey', rating: 2,
    about: 'A pillbox whose Brain does not give change.',
    floors: [{ span: 3 }],
    weapons: [{ weapon: 'Mk2 Laser', turret: true }],
    brains: [{ skill: '2d6', program: PROGRAMS.gunner.lines }],
  },
  stockade: {
    ...building, name: 'Stockade', colour: 'brown', rating: 1,
    about: 'A wooden tower behind a fence, with one gun and a kettle.',
    floors: [{ span: 2 }, { span: 2 }], walls: [{ length: 10, height: 1 }],
    weapons: [{ weapon: 'Death Gun', turret: true }], gunners: [driver],
  },
} satisfies Record<string, BuildingDesign>;

// prettier-ignore
const TROOPERS = {
  rifleman: {
    ...trooper, name: 'Rifleman', colour: 'blue', about: 'The backbone of any army, and most of its casualties.',
    weapons: [{ weapon: 'Gyro Rifle' }],
  },
  sergeant: {
    ...trooper, name: 'Sergeant', colour: 'yellow', about: 'Carries the squad’s CB, and shouts into it.',
    weapons: [{ weapon: 'Impact Rifle' }, { weapon: 'Cutlass' }], equipment: ['CB', 'Visored Helmet'],
  },
  grenadier: {
    ...trooper, name: 'Grenadier', colour: 'green', about: 'Throws first, and shoots what is left.',
    weapons: [{ weapon: 'Impact Pistol' }, { weapon: 'Hefty Grenade' }],
  },
  canOpener: {
    ...trooper, name: 'Can Opener', colour: 'black', about: 'A Death Gun on a Waist Mount, for when the enemy comes in tins.',
    weapons: [{ weapon: 'Death Gun' }], equipment: ['Waist Mount', 'Stabilizer Scope', 'Body Armor'],
  },
  flea: {
    ...trooper, name: 'Flea', colour: 'red', about: 'Arrives by Jet Pack, with a club and a shield.',
    weapons: [{ weapon: 'Energy Club' }], equipment: ['Jet Pack', 'Normal Shield', 'CB'],
  },
  tinker: {
    ...trooper, name: 'Tinker', colour: 'white', about: 'Talks other people’s robots into a change of career.',
    weapons: [{ weapon: 'Gyro Pistol' }], equipment: ['RoboHack Tool', 'Energy Shield', 'CB'],
  },
} satisfies Record<string, TrooperDesign>;

/** The designs that come with the workshop. Every one is legal. */
export const DESIGNS: Readonly<
  Record<keyof typeof ROBOTS, RobotDesign> &
    Record<keyof typeof VEHICLES, VehicleDesign> &
    Record<keyof typeof BUILDINGS, BuildingDesign> &
    Record<keyof typeof TROOPERS, TrooperDesign>
> = frozen({ ...ROBOTS, ...VEHICLES, ...BUILDINGS, ...TROOPERS });
