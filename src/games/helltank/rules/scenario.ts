import type { Side } from '../../../core/sides.ts';
import type { HexMap } from '../../../hex/map.ts';
import type { PreparedPosition } from './prepared/format.ts';
import type { Period, Ruleset, UnitType } from './ruleset.ts';

export const EDGES = ['north', 'south', 'west', 'east'] as const;
export type Edge = (typeof EDGES)[number];

/** `northeast` is all that can be reached from the Campus without entering the canal, and `southwest` the dry rest. */
export const REGIONS = ['anywhere', 'northeast', 'southwest'] as const;
export type Region = (typeof REGIONS)[number];

/** Units that are bought from one budget, and arrive together. */
export interface Group {
  readonly budget: number;
  /** The turn on which they enter; 0 if they start on the map. */
  readonly turn: number;
  /** They enter sooner on this roll or more, with 1 added for each unit that the enemy has destroyed. */
  readonly earlyOn: number | null;
  /** Where they may enter. With several, their owner secretly chooses one when buying. */
  readonly edges: readonly Edge[];
  /** Where they may start, or which part of their edge they may use. */
  readonly region: Region;
}

export interface SideSetup {
  readonly groups: readonly Group[];
  /** The most units and aircraft in all. Null is no limit. */
  readonly mostUnits: number | null;
  readonly mostAircraft: number | null;
  /** The fewest and the most of some types. */
  readonly least: Readonly<Partial<Record<UnitType, number>>>;
  readonly most: Readonly<Partial<Record<UnitType, number>>>;
  /** Units that start in woods or a town start face down. */
  readonly camouflage: boolean;
  /** How many it may emplace before play. */
  readonly minefields: number;
  /** Damaged Helltanks that it is given, to start near a place. */
  readonly depot: { readonly helltanks: number; readonly place: string; readonly radius: number } | null;
  /** An enemy that leaves by one of these counts as destroyed. */
  readonly heldEdges: readonly Edge[];
  /** VPs for each hex of these places that one of its tracked units or hovercraft enters. */
  readonly objectives: Readonly<Record<string, number>>;
  /** VPs if no enemy ever moves northeast of the canal. */
  readonly canalPoints: number;
  /** VPs for each of its Helltanks that leaves by an edge. */
  readonly escape: { readonly edge: Edge; readonly points: number } | null;
}

export type Victory =
  | { readonly kind: 'points' }
  /** `side` wins by having a unit in the place at the end, and otherwise loses. */
  | { readonly kind: 'hold'; readonly side: Side; readonly place: string }
  /** `side` must take its Helltank off an edge: a win with this many weapons and no more damage, and otherwise a draw. */
  | {
      readonly kind: 'breakthrough';
      readonly side: Side;
      readonly edge: Edge;
      readonly weapons: number;
      readonly damage: number;
    };

/** A unit scores by leaving on the far edge, staying away, coming back nearby, and leaving by its own. */
export interface Recon {
  readonly points: number;
  readonly turnsAway: number;
  readonly within: number;
}

/** A whole scenario in one period. Games share it by reference and never change it. */
export interface Scenario {
  readonly format: 'helltank/scenario';
  readonly version: 1;
  readonly id: string;
  readonly name: string;
  readonly briefing: string;
  readonly period: Period;
  /** The periods that it is meant for. */
  readonly periods: readonly Period[];
  readonly map: HexMap;
  readonly ruleset: Ruleset;
  readonly sides: Readonly<Record<Side, SideSetup>>;
  readonly lastTurn: number | null;
  /** Without them, a bridge is canal. */
  readonly highways: boolean;
  readonly recon: Recon | null;
  readonly victory: Victory;
  /** Starts the game here, in place of set-up. */
  readonly position: PreparedPosition | null;
}

/** A side that buys nothing and has no special rule. */
export const PLAIN_SIDE: SideSetup = {
  groups: [],
  mostUnits: null,
  mostAircraft: null,
  least: {},
  most: {},
  camouflage: false,
  minefields: 0,
  depot: null,
  heldEdges: [],
  objectives: {},
  canalPoints: 0,
  escape: null,
};
