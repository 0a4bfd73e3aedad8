import type { Side } from '../../../core/sides.ts';
import type { Hex } from '../../../hex/coords.ts';
import type { HexMap } from '../../../hex/map.ts';
import type { Damage } from './damage.ts';
import type { Army } from './design/army.ts';
import type { ProgramPhase } from './design/program.ts';
import type { Ruleset } from './ruleset.ts';

export const EDGES = ['north', 'south'] as const;
export type Edge = (typeof EDGES)[number];

export const SCENERY_KINDS = ['wall', 'building'] as const;

/** A wall or building that belongs to no one. Their ids are `s1`, `s2` and so on. */
export interface Scenery {
  readonly kind: (typeof SCENERY_KINDS)[number];
  readonly name: string;
  /** Its Armor rating, 1 to 5. */
  readonly rating: number;
  /** In inches. Troopers can climb a low wall. */
  readonly height: number;
  readonly hexes: readonly Hex[];
}

export interface PlacedModel {
  /** As `rosterOf` numbers the armies: `r1`, `r2` and so on for Rust, and `c1` for Cobalt. */
  readonly id: string;
  /** A trooper in the hex of a machine that comes earlier in the list rides in it. */
  readonly hex: Hex;
  readonly facing?: number;
  readonly prone?: boolean;
  /** The hexes that it moved in its last turn. */
  readonly run?: number;
  /** How often its Armor has been beaten. */
  readonly hits?: number;
  readonly damage?: readonly Damage[];
  /** Its lost weapons, by number. */
  readonly lost?: readonly number[];
}

/** A prepared start. Models that it does not list take no part. */
export interface Position {
  readonly turn: number;
  readonly side: Side;
  readonly phase: ProgramPhase;
  /** Who goes first in each turn. */
  readonly first: Side;
  readonly models: readonly PlacedModel[];
}

/** A whole battle. Games share it by reference and never change it. It holds no secret. */
export interface Scenario {
  readonly format: 'brikwars/scenario';
  readonly version: 1;
  readonly id: string;
  readonly name: string;
  readonly briefing: string;
  readonly map: HexMap;
  readonly ruleset: Ruleset;
  readonly armies: Readonly<Record<Side, Army>>;
  readonly scenery: readonly Scenery[];
  /** The side that sets up on the north edge. The other has the south. */
  readonly north: Side;
  /** The winner of the opening roll cannot take the other edge. */
  readonly fixedEdges: boolean;
  /** The rows, from its edge, in which a side sets up. */
  readonly depth: number;
  /** The rules set both armies up, and the winner of the roll goes first. */
  readonly automatic: boolean;
  readonly lastTurn: number;
  /** Designs and armies that break a rule of construction may fight. */
  readonly allowBroken: boolean;
  /** Starts the game here, in place of set-up. */
  readonly position: Position | null;
}
