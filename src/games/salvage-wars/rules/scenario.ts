import type { Side } from '../../../core/sides.ts';
import type { Hex } from '../../../hex/coords.ts';
import type { HexMap } from '../../../hex/map.ts';
import type { ComplexGrade, Grade, UnitType } from './pieces.ts';
import type { PreparedPosition } from './prepared/format.ts';
import type { Ruleset } from './ruleset.ts';

export interface SideSetup {
  readonly rp: number;
  /** The most that the starting force may cost. */
  readonly allowance: number;
  readonly bcpc: Exclude<ComplexGrade, 'neutral'>;
  /** The types that it may buy and build. */
  readonly types: readonly UnitType[];
  readonly startingScore: number;
  /** What each RP that processing yields adds to the score. */
  readonly scorePerRp: number;
  /** Scored by having a ground unit there when the game ends. */
  readonly objectives: Readonly<Record<Hex, number>>;
}

/** The hexes that pay whoever stands in them. */
export interface Scrapyards {
  readonly hexes: readonly Hex[];
  /** What each pays in a turn. */
  readonly rp: number;
}

/** A whole scenario, with nothing left to inherit. Games share it by reference and never change it. */
export interface Scenario {
  readonly format: 'salvage-wars/scenario';
  /** A program may still build one of version 1. */
  readonly version: 1 | 2;
  readonly id: string;
  readonly name: string;
  readonly briefing: string;
  readonly map: HexMap;
  readonly ruleset: Ruleset;
  readonly sides: Readonly<Record<Side, SideSetup>>;
  readonly productionTurn: number;
  readonly lastTurn: number | null;
  readonly neutral: boolean;
  readonly builtMissiles: boolean;
  readonly chits: Readonly<Record<Grade, number>>;
  /** The ruins that take the first chits. */
  readonly firstSites: readonly Hex[];
  /** Version 1 has none. The rules read it with `scrapyardsOf`. */
  readonly scrapyards?: Scrapyards;
  /** The side that has the north edge; null lets the first player choose. */
  readonly north: Side | null;
  /** The first player; null leaves it to a roll-off. */
  readonly first: Side | null;
  /** Who is awarded a game that reaches its last turn; null leaves it to the score. */
  readonly timeWinner: Side | null;
  /** Starts the game here, in place of set-up. */
  readonly position: PreparedPosition | null;
}
