import type { ComplexGrade, Grade, MissileKind, UnitType } from './pieces.ts';

export const COMBAT_RESULTS = ['AE', 'AR', 'NE', 'DR', 'DE'] as const;
export type CombatResult = (typeof COMBAT_RESULTS)[number];

export interface UnitSpec {
  readonly name: string;
  readonly strength: number;
  readonly move: number;
  readonly cost: number;
  /** The most that a side may have at a time. */
  readonly limit: number | null;
  readonly movement: 'ground' | 'amphibious' | 'flying';
  /** Only the four programmed types can be `program`. */
  readonly attacks: 'program' | 'any' | 'never';
  readonly wreck: { readonly grade: Grade; readonly rollBonus: number; readonly rpBonus: number };
}

export interface Ratings {
  /** These ratings hold from this much damage up. */
  readonly damage: number;
  readonly control: number;
  readonly buildPoints: number;
  readonly launchers: number;
}

export interface ComplexSpec {
  readonly strength: number;
  /** Null for the Neutral complex, which takes no damage. */
  readonly destroyedAt: number | null;
  /** By rising damage; the first is for none. */
  readonly ratings: readonly Ratings[];
}

export interface CombatColumn {
  readonly attack: number;
  readonly defence: number;
  /** For rolls 1 to 6. */
  readonly results: readonly CombatResult[];
}

export interface MovementCosts {
  readonly clear: number;
  readonly bridge: number;
  readonly ruins: number;
  readonly hill: number;
  readonly woods: number;
  readonly water: number;
  readonly complex: number;
  readonly upSlope: number;
  readonly flight: number;
  readonly amphibious: { readonly water: number; readonly alongCanal: number; readonly leaveWater: number };
}

/** Every number and table of the rules. */
export interface Ruleset {
  readonly format: 'salvage-wars/ruleset';
  /** The two versions differ only in scenarios. */
  readonly version: 1 | 2;
  readonly id: string;
  readonly name: string;
  readonly units: Readonly<Record<UnitType, UnitSpec>>;
  readonly complexes: Readonly<Record<ComplexGrade, ComplexSpec>>;
  readonly setup: { readonly edgeRows: number; readonly siteSpacing: number; readonly deployRadius: number };
  readonly movement: MovementCosts;
  /** The most ground units that may stop in a hex. */
  readonly stacking: number;
  /** The most RPs that an SB carries. */
  readonly cargo: number;
  /** The BPs that processing a chit takes. */
  readonly chitBp: number;
  readonly missiles: {
    readonly range: number;
    readonly speed: number;
    readonly strength: Readonly<Record<MissileKind, number>>;
    readonly batch: { readonly size: number; readonly bp: number; readonly rp: number };
  };
  readonly combat: {
    readonly range: number;
    readonly ruinsFactor: number;
    readonly waterFactor: number;
    /** What a home BCPC takes from these results. */
    readonly damage: { readonly DR: number; readonly DE: number };
    /** By rising odds. */
    readonly columns: readonly CombatColumn[];
  };
  /** A site's next letter, for rolls 1 to 6; null plays it out. */
  readonly depletion: Readonly<Record<Grade, readonly (Grade | null)[]>>;
  /** The RPs from processing, for rolls 1 to 6. */
  readonly yield: Readonly<Record<Grade, readonly number[]>>;
  readonly score: { readonly damage: number; readonly neutral: number };
}
