import type { DiceText } from '../dice.ts';
import type { EquipmentName, PropulsionKind, TrooperSpec, WeaponName } from '../ruleset.ts';
import type { Program } from './program.ts';

export const DESIGN_KINDS = ['robot', 'trooper', 'vehicle', 'building'] as const;
export type DesignKind = (typeof DESIGN_KINDS)[number];

// prettier-ignore
export const COLOURS = ['red', 'orange', 'yellow', 'green', 'teal', 'blue', 'purple', 'brown', 'white', 'grey', 'black'] as const;
export type Colour = (typeof COLOURS)[number];

interface Head<K extends DesignKind> {
  readonly format: 'brikwars/design';
  readonly version: number;
  readonly kind: K;
  readonly name: string;
  readonly about?: string;
  /** The bricks of its picture. */
  readonly colour?: Colour;
}

export interface HeldWeapon {
  readonly weapon: WeaponName;
}

export interface MountedWeapon extends HeldWeapon {
  readonly turret?: boolean;
  /** It rides on the turret of another weapon in the same list, and pays for none. */
  readonly sharesTurret?: boolean;
  readonly hinge?: boolean;
  /** Where a fixed weapon points, in steps of 60° clockwise from the front: 0 to 5. */
  readonly facing?: number;
}

/** An outstanding modification or feature: a name and an agreed cost. */
export interface Extra {
  readonly name: string;
  readonly cost: number;
}

export const SPACEMAN = 'SpaceMan';

/** A trooper, whether a design of its own or one of a crew. */
export interface Trooper {
  /** `SpaceMan`, or the name of the kind that `custom` describes. */
  readonly base: string;
  readonly custom?: TrooperSpec;
  readonly weapons?: readonly HeldWeapon[];
  readonly equipment?: readonly EquipmentName[];
}

export interface TrooperDesign extends Head<'trooper'>, Trooper {}

export interface Brain {
  readonly skill: DiceText;
  /** Every Brain can fire. One that drives also runs every propulsion system. */
  readonly drives?: boolean;
  readonly program?: Program;
}

export interface Torso {
  /** The area of all its Stories, in dots. */
  readonly size: number;
  /** In dots. */
  readonly length: number;
  readonly stories: number;
  readonly armor: DiceText;
  readonly power: number;
  readonly onePiece?: boolean;
}

export interface Propulsion {
  readonly kind: PropulsionKind;
  readonly power: number;
  /** Of the tires or treads, in Brix. */
  readonly height?: number;
  /** A boat with a rower for each point of Power. */
  readonly rowed?: boolean;
}

export interface Limb {
  readonly name?: string;
  readonly flexible?: boolean;
  /** In dots, or in Brix if the limb is `upright`. */
  readonly length: number;
  readonly upright?: boolean;
  readonly power: number;
  /** A limb with a foot is a leg. */
  readonly foot?: boolean;
  /** The hand's Power. There is none at 0. */
  readonly hand?: number;
  /** In Armor points. */
  readonly plating?: number;
  readonly weapons?: readonly MountedWeapon[];
}

/** How those inside are housed. `closed` unless a design says otherwise. */
export const CABINS = ['closed', 'slits', 'open'] as const;
export type Cabin = (typeof CABINS)[number];

export interface RobotDesign extends Head<'robot'> {
  readonly techLevel: number;
  readonly torso: Torso;
  readonly propulsion?: readonly Propulsion[];
  /** In Power. */
  readonly jumpJets?: number;
  readonly limbs?: readonly Limb[];
  /** Those on the torso. */
  readonly weapons?: readonly MountedWeapon[];
  /** Control systems beyond the one that is free. */
  readonly extraControls?: number;
  readonly brains?: readonly Brain[];
  readonly pilot?: Trooper;
  readonly gunners?: readonly Trooper[];
  readonly cabin?: Cabin;
  /** It costs nothing and changes nothing (RV.5). */
  readonly transforms?: boolean;
  readonly modifications?: readonly Extra[];
}

export const CHASSIS_KINDS = ['ground', 'flyer', 'hover'] as const;
export type ChassisKind = (typeof CHASSIS_KINDS)[number];

export interface VehicleDesign extends Head<'vehicle'> {
  readonly chassis: ChassisKind;
  readonly onePiece?: boolean;
  /** In dots. A one-piece vehicle needs none. */
  readonly area?: number;
  /** In dots. Without it, the length of the weapons is not checked. */
  readonly length?: number;
  readonly weapons?: readonly MountedWeapon[];
  /** Places for troopers beyond the crew. */
  readonly riders?: number;
  readonly pilot?: Trooper;
  readonly gunners?: readonly Trooper[];
  readonly cabin?: Cabin;
  /** It can only move straight. */
  readonly noControls?: boolean;
  readonly modifications?: readonly Extra[];
}

export interface Floor {
  /** The longest measure from corner to corner, in inches. */
  readonly span: number;
}

/** In inches. */
export interface Wall {
  readonly length: number;
  readonly height: number;
}

/** With no floor it is only walls, or weapons set up in the open. */
export interface BuildingDesign extends Head<'building'> {
  /** Its Armor rating, 1 to 5. */
  readonly rating: number;
  readonly floors?: readonly Floor[];
  readonly walls?: readonly Wall[];
  /** One door and one computer bank are free. */
  readonly extraDoors?: number;
  readonly backupComputers?: number;
  readonly tripwires?: number;
  readonly weapons?: readonly MountedWeapon[];
  readonly gunners?: readonly Trooper[];
  readonly brains?: readonly Brain[];
  readonly features?: readonly Extra[];
}

export type MachineDesign = RobotDesign | VehicleDesign | BuildingDesign;
export type Design = TrooperDesign | MachineDesign;
