import type { Path } from '../../../../core/data.ts';
import type { Dice } from '../dice.ts';
import type { Origin, PropulsionKind, WeaponName, WeaponSpec } from '../ruleset.ts';

/** One sum, with its working: a line of the bill, or a figure such as Mass. */
export interface Line {
  /** "Torso" */
  readonly label: string;
  /** "(Size + Armor + Power²) / 20, rounded up" */
  readonly formula: string;
  /** "(24 + 15 + 4²) / 20 = 2.75". It is empty for a listed price. */
  readonly numbers: string;
  readonly value: number;
  /** A verse of the texts, such as `7.1.1` or `RV.1`. */
  readonly rule: string;
  readonly origin: Origin;
  /** The part of the design that it is about. */
  readonly path: Path;
}

/** A weapon as it is fired, with ammunition, scope and hinge counted. */
export interface WeaponStats extends Omit<WeaponSpec, 'damage'> {
  readonly name: WeaponName;
  readonly damage: Dice;
  /** `all` for a turret, a trooper or a flexible limb. Otherwise steps of 60° clockwise from the front. */
  readonly arc: 'all' | number;
  /** Its place in the robot's `limbs`, or null. */
  readonly limb: number | null;
  readonly path: Path;
}

interface Common {
  /** With the crew that the design names. */
  readonly cost: number;
  readonly move: number;
  readonly mass?: number;
  readonly armor: Dice;
  /** A trooper's own. For a machine, that of the pilot, the first Brain or the first gunner, or null. */
  readonly skill: Dice | null;
  /** A robot's torso weapons come first, and then each limb's. */
  readonly weapons: readonly WeaponStats[];
  /** Its values add up to `cost`. */
  readonly bill: readonly Line[];
  /** The working of the other numbers: mass, speed, acceleration, turning and jump. */
  readonly figures: readonly Line[];
}

export interface TrooperStats extends Common {
  readonly kind: 'trooper';
  readonly skill: Dice;
  /** What each Normal or Large Shield adds. `armor` leaves these out. */
  readonly shields: readonly number[];
  readonly closeCombat: number;
  /** Added to the Skill of whoever attacks it. */
  readonly toBeHit: number;
}

interface Crewed extends Common {
  readonly pilot: TrooperStats | null;
  readonly gunners: readonly TrooperStats[];
}

export interface VehicleStats extends Crewed {
  readonly kind: 'vehicle';
  readonly class: number;
  /** "Medium" */
  readonly className: string;
  /** `move` is with every rider's place taken, and this is with none. */
  readonly emptyMove: number;
  readonly runway: number;
}

export interface SystemStats {
  readonly kind: PropulsionKind | 'legs';
  /** The lower of its own and the engine's. */
  readonly power: number;
  readonly move: number;
  /** Rounded up. */
  readonly acceleration: number;
  /** Also the hexes between 60° turns. */
  readonly class: number;
  readonly turnsInPlace: boolean;
}

export interface LimbStats {
  /** The design's name for it, or one such as "Leg 2". */
  readonly name: string;
  /** The robot's, plus the plating. */
  readonly armor: Dice;
  readonly power: number;
  readonly leg: boolean;
  /** The damage of its hand or foot, whichever is stronger. */
  readonly blow: Dice | null;
}

export interface RobotStats extends Crewed {
  readonly kind: 'robot';
  readonly mass: number;
  /** As the design lists them, and then the legs. */
  readonly systems: readonly SystemStats[];
  /** The fastest. */
  readonly best: SystemStats | null;
  /** Those of the fastest system, or 0. */
  readonly acceleration: number;
  readonly class: number;
  readonly limbs: readonly LimbStats[];
  /** In inches: as far as its shortest leg is long, plus its jets' push, and half as high. Null if it cannot jump. */
  readonly jump: { readonly distance: number; readonly height: number } | null;
  /** Inches a turn with which its legs leave the ground, for those who play out gravity. */
  readonly launchSpeed: number;
  /** Inches a turn from the jump jets. */
  readonly jetAcceleration: number;
}

export interface BuildingStats extends Crewed {
  readonly kind: 'building';
  readonly stories: number;
  readonly doors: number;
  readonly computers: number;
}

export type Stats = TrooperStats | VehicleStats | RobotStats | BuildingStats;

export type StatsFor<D extends { readonly kind: string }> = Extract<Stats, { kind: D['kind'] }>;
