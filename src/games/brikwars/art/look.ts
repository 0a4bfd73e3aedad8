import type { PropulsionKind } from '../rules/ruleset.ts';

/** What a picture shows of a design. Two designs with equal looks have the same picture. */
export type Look = MachineLook | TrooperLook | BuildingLook;

export type Family =
  | 'laser'
  | 'missile'
  | 'cannon'
  | 'bomb'
  | 'driver'
  | 'gun'
  | 'grenade'
  | 'blade'
  | 'axe'
  | 'spear'
  | 'club'
  | 'energy'
  | 'bow';

export interface WeaponLook {
  readonly family: Family;
  /** Its Mk, or how big it is among its family. */
  readonly size: number;
  readonly turret: boolean;
  readonly hinge: boolean;
  /** In steps of 60° clockwise from the front. */
  readonly facing: number;
}

export interface LimbLook {
  readonly length: number;
  readonly power: number;
  readonly flexible: boolean;
  readonly foot: boolean;
  readonly hand: boolean;
  readonly plated: boolean;
  readonly state: 'sound' | 'limp' | 'lost';
  readonly weapons: readonly WeaponLook[];
}

export interface SystemLook {
  readonly kind: PropulsionKind;
  /** In Brix. */
  readonly height: number;
}

/** A robot or a vehicle. Its length and width are in dots. */
export interface MachineLook {
  readonly kind: 'robot' | 'vehicle';
  readonly length: number;
  readonly width: number;
  readonly stories: number;
  readonly armor: number;
  readonly power: number;
  readonly systems: readonly SystemLook[];
  readonly jumpJets: number;
  readonly limbs: readonly LimbLook[];
  readonly weapons: readonly WeaponLook[];
  /** The Skill dice of each Brain. */
  readonly brains: readonly number[];
  readonly cockpit: boolean;
  readonly riders: number;
  readonly extras: number;
  readonly smoking: boolean;
}

export type Gear =
  'radio' | 'shield' | 'bigShield' | 'energyShield' | 'armor' | 'pack' | 'visor' | 'epaulets' | 'cape';

export interface TrooperLook {
  readonly kind: 'trooper';
  readonly weapons: readonly WeaponLook[];
  readonly gear: readonly Gear[];
}

export interface BuildingLook {
  readonly kind: 'building';
  /** Each from corner to corner in inches, from the ground up. */
  readonly floors: readonly number[];
  readonly walls: readonly { readonly length: number; readonly height: number }[];
  readonly rating: number;
  readonly doors: number;
  readonly computers: number;
  readonly extras: number;
  readonly weapons: readonly WeaponLook[];
  readonly smoking: boolean;
}
