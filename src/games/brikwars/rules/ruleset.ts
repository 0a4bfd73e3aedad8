import type { BattleRules } from './battle-rules.ts';
import type { DiceText } from './dice.ts';

/** B is printed in the BrikWars texts, J is our ruling, and X is our stand-in for a table that we lack. */
export type Origin = 'B' | 'J' | 'X';

// prettier-ignore
export const TROOPER_WEAPONS = [
  'Gyro Pistol', 'Impact Pistol', 'Assault Pistol', 'Gyro Rifle', 'Impact Rifle', 'Assault Rifle', 'Death Gun',
  'Grenade', 'Hefty Grenade', 'Time Bomb', 'Big Time Bomb', 'Energy Club', 'Energy Staff', 'Fist', 'Club', 'Hatchet',
  'Shortsword', 'Cutlass', 'Pickaxe', 'Spear', 'Battleaxe', 'Halberd', 'Lance', 'Iron Lance', 'Bow', 'Crossbow',
] as const;

// prettier-ignore
export const VEHICLE_WEAPONS = [
  'Mk1 Missile', 'Mk2 Missile', 'Mk3 Missile', 'Mk4 Missile', 'Mk5 Missile', 'Mk1 Laser', 'Mk2 Laser', 'Mk3 Laser',
  'Mk1 Ballistic', 'Mk2 Ballistic', 'Mk3 Ballistic', 'Mk4 Ballistic', 'Mk1 Bomb', 'Mk2 Bomb',
] as const;

export const BASE_WEAPONS = ['Mk1 Mass Driver', 'Mk2 Mass Driver', 'Mk3 Mass Driver'] as const;

export const WEAPONS = [...TROOPER_WEAPONS, ...VEHICLE_WEAPONS, ...BASE_WEAPONS] as const;
export type WeaponName = (typeof WEAPONS)[number];

// prettier-ignore
export const WEAPON_KINDS = [
  'gun', 'grenade', 'timeBomb', 'close', 'lance', 'missile', 'laser', 'ballistic', 'bomb', 'massDriver',
] as const;
export type WeaponKind = (typeof WEAPON_KINDS)[number];

export interface WeaponSpec {
  /** A `close` weapon with a range can also discharge that far. */
  readonly kind: WeaponKind;
  /** 0 for a trooper's weapon. */
  readonly mk: number;
  readonly cost: number;
  /** In inches, and 0 where the table gives none. */
  readonly range: number;
  readonly usage: number;
  /** Inches of move lost. */
  readonly penalty: number;
  /** A lance has `0`, since it does a collision's damage. A mass driver's is multiplied by its payload's Armor. */
  readonly damage: DiceText;
  /** In dots, and 0 where the table gives none. */
  readonly size: number;
  readonly twoHanded: boolean;
  readonly thrown: boolean;
  readonly explosive: boolean;
  /** For a weapon used at full tilt, the most damage that it survives. It is 0 for the rest. */
  readonly breaksOver: number;
}

// prettier-ignore
export const EQUIPMENT = [
  'CB', 'Hi-Pro Ammo', 'ShootFar Ammo', 'Stabilizer Scope', 'Normal Shield', 'Large Shield', 'Energy Shield', 'Body Armor',
  'Jet Pack', 'Waist Mount', 'Magnetic Parachute', 'Brain Control Device', 'Visored Helmet', 'Powered Epaulets', 'Cape',
  'RoboHack Tool',
] as const;
export type EquipmentName = (typeof EQUIPMENT)[number];

export interface EquipmentSpec {
  readonly cost: number;
  /** How many one model may carry. */
  readonly most?: number;
  readonly hands?: number;
  readonly armor?: DiceText;
  /** Armor that counts only toward an attack, and breaks. */
  readonly shield?: number;
  readonly skill?: DiceText;
  readonly penalty?: number;
  /** Inches of penalty that it takes away. */
  readonly relief?: number;
  readonly moveTimes?: number;
  readonly closeCombat?: number;
  /** Added to the Skill of whoever attacks the wearer. */
  readonly toBeHit?: number;
  /** These three change the bearer's ranged weapons. */
  readonly damage?: DiceText;
  readonly range?: number;
  readonly usage?: number;
}

/** A kind of trooper, before weapons and equipment. */
export interface TrooperSpec {
  readonly move: number;
  readonly armor: DiceText;
  readonly skill: DiceText;
  readonly cost: number;
  /** Added to the Skill and the Damage in close combat. */
  readonly closeCombat?: number;
}

/** One line of the chart in 7.1. */
export interface ChassisSpec {
  readonly name: string;
  /** The largest area in the class. */
  readonly area: number;
  readonly speed: number;
  /** Inches of weapon penalty that it absorbs. */
  readonly mounts: number;
  readonly armor: DiceText;
  /** In inches, and 0 for a ground vehicle. */
  readonly runway: number;
}

/** `null` is no limit. */
export interface TechLevel {
  readonly size: number | null;
  readonly armor: DiceText | null;
  readonly power: number | null;
  /** The least Size is this times the Power squared. */
  readonly sizePerPower: number;
}

export const PROPULSION_KINDS = [
  'ground',
  'treaded',
  'boat',
  'train',
  'submarine',
  'flyer',
  'hover',
] as const;
export type PropulsionKind = (typeof PROPULSION_KINDS)[number];

export interface PropulsionSpec {
  readonly costPerPower: number;
  readonly baseCost: number;
  /** Each full so many Brix of height cost a point. It is 0 where height is free. */
  readonly brixPerPoint: number;
  readonly cargoPerPower: number;
  /** The acceleration is the speed divided by this. */
  readonly turnsToFullSpeed: number;
  /** The Class is (Armor − `less`) / `per`, times the Stories if `byStories`, and at least `least`. */
  readonly class: {
    readonly less: number;
    readonly per: number;
    readonly byStories: boolean;
    readonly least: number;
  };
  readonly turnsInPlace: boolean;
}

export interface RobotRules {
  readonly leastSize: number;
  readonly leastArmor: number;
  readonly torsoDivisor: number;
  readonly massDivisor: number;
  readonly speedFactor: number;
  readonly rowerCost: number;
  readonly jetCost: number;
  /** The part of the engine's Power that jump jets may draw. */
  readonly jetShare: number;
  /** Inches that one Power gives one Blok of Mass, in a jump or from jets. */
  readonly thrust: number;
  readonly rigidLimbCost: number;
  readonly flexibleLimbCost: number;
  readonly dotsPerPoint: number;
  readonly brixPerPoint: number;
  /** How many dots long a Brik is high. */
  readonly dotsPerBrik: number;
  readonly dotsPerInch: number;
  readonly limbPowerCost: number;
  readonly footCost: number;
  readonly handPowerCost: number;
  readonly handPenalty: number;
  readonly platingPerPoint: number;
  /** For each Power of a hand or foot. */
  readonly blowDamage: DiceText;
  readonly powerPerMk: number;
  readonly trooperWeaponPower: number;
  readonly brainDie: DiceText;
  readonly brainDieCost: number;
}

export interface VehicleRules {
  readonly areaPerPoint: number;
  readonly flyerCostPerClass: number;
  readonly hoverCostPerClass: number;
  readonly leastMove: number;
  readonly leastFlyerMove: number;
  readonly flyerWeapons: number;
  readonly flyerMk: number;
  readonly onePieceWeapons: number;
  readonly onePieceMk: number;
  /** Of any one trooper's weapon. */
  readonly sameTrooperWeapons: number;
  readonly mostRiders: number;
  readonly leastRiderClass: number;
  readonly ridersPerPenalty: number;
  readonly riderPenalty: number;
  readonly leastModificationCost: number;
}

export interface BuildingRules {
  readonly costPerInch: number;
  readonly wallInchesPerPoint: number;
  /** Ratings I to V. */
  readonly ratings: readonly { readonly name: string; readonly armor: DiceText; readonly times: number }[];
  readonly doorCost: number;
  readonly computerCost: number;
  readonly tripwireCost: number;
  readonly vehicleWeaponCost: number;
  readonly trooperWeaponCost: number;
  readonly leastFeatureCost: number;
}

/** Every number that building a design needs. */
export interface DesignRules {
  readonly spaceMan: TrooperSpec;
  readonly hands: number;
  readonly squad: { readonly least: number; readonly most: number };
  readonly weapons: Readonly<Record<WeaponName, WeaponSpec>>;
  readonly equipment: Readonly<Record<EquipmentName, EquipmentSpec>>;
  readonly mounting: {
    readonly turretCost: number;
    readonly hingeCost: number;
    readonly hingeRange: number;
    /** The part of a weapon's length that its carrier must have. */
    readonly lengthShare: number;
  };
  /** What the target adds to the Skill roll, and the Armor of one part of a building. */
  readonly shooting: {
    readonly cover: number;
    readonly flyer: number;
    readonly building: number;
    readonly partLoses: DiceText;
    readonly partKeeps: DiceText;
  };
  /** Classes 1 to 4. A hover uses the Flyers' chart. */
  readonly chassis: { readonly ground: readonly ChassisSpec[]; readonly flyer: readonly ChassisSpec[] };
  readonly vehicle: VehicleRules;
  readonly building: BuildingRules;
  /** From Tech Level 0. */
  readonly techLevels: readonly TechLevel[];
  readonly propulsion: Readonly<Record<PropulsionKind, PropulsionSpec>>;
  readonly robot: RobotRules;
}

export interface Ruleset extends DesignRules {
  readonly format: 'brikwars/ruleset';
  readonly version: 1;
  readonly id: string;
  readonly name: string;
  readonly battle: BattleRules;
}
