import type { Side } from '../../../core/sides.ts';
import type { Hex } from '../../../hex/coords.ts';
import {
  copyUnit,
  type Complex,
  type Debris,
  type Grade,
  type Missile,
  type MissileSupply,
  type ProgrammedType,
  type Unit,
  type UnitRef,
  type UnitType,
} from './pieces.ts';
import type { Scenario } from './scenario.ts';

export const SETUP_PHASES = ['chits', 'edge', 'purchase', 'bcpc', 'deploy'] as const;
export const TURN_PHASES = ['control', 'factory', 'move', 'attack'] as const;
export type TurnPhase = (typeof TURN_PHASES)[number];
export type Phase = (typeof SETUP_PHASES)[number] | TurnPhase | 'over';

export interface Force {
  /** Oldest first. */
  readonly units: readonly UnitType[];
  /** Whole batches, with the built missiles option. */
  readonly missiles?: MissileSupply;
}

export interface Score {
  readonly boppers: number;
  readonly rp: number;
  readonly damage: number;
  readonly neutral: number;
  readonly starting: number;
  readonly objectives: number;
  readonly salvage: number;
  readonly total: number;
}

export interface Outcome {
  /** Null for a draw. */
  readonly winner: Side | null;
  readonly reason: 'destroyed' | 'time' | 'exhausted' | 'conceded';
  readonly scores: Readonly<Record<Side, Score>>;
}

/**
 * The facts that both players see. Only the top level, the units and the complexes are changed in place;
 * whatever lies deeper is replaced whole, so a copy can share it.
 */
export interface PublicState {
  readonly scenario: Scenario;
  /** 0 during set-up. */
  turn: number;
  phase: Phase;
  /** Whose decision it is. */
  side: Side;
  first: Side | null;
  north: Side | null;
  /** How many chits of each letter are left; their order is up to the dice. */
  chitPool: Readonly<Record<Grade, number>>;
  /** The chit that waits to be placed. */
  drawn: Grade | null;
  sites: Readonly<Record<Hex, Grade>>;
  debris: readonly Debris[];
  /** Bought, and not yet deployed. */
  reserve: readonly UnitRef[];
  /** Each side's are oldest first. */
  units: Unit[];
  complexes: Complex[];
  /** In flight, in launch order. */
  missiles: readonly Missile[];
  revealed: Readonly<Record<Side, Readonly<Record<ProgrammedType, boolean>>>>;
  bought: Readonly<Record<Side, boolean>>;
  /** A BOPPER or complex has attacked in this player's turn. */
  combatBegun: boolean;
  /** RPs gained by processing. */
  salvaged: Readonly<Record<Side, number>>;
  /** RPs that scrapyards have paid. */
  scrapyardRp: Readonly<Record<Side, number>>;
  /** How many BOPPERs each side has numbered. */
  enlisted: Readonly<Record<Side, number>>;
  /** How many jobs, chits, wrecks and missiles have been numbered. */
  serial: number;
  outcome: Outcome | null;
}

/** What the rules need to judge an order. A `GameState` is one, and so is a `View`. */
export interface KnownState extends PublicState {
  /** Null where a program is not set, or not known. */
  programs: Readonly<Record<Side, Readonly<Record<ProgrammedType, UnitType | null>>>>;
  /** Null until bought, or where not known. */
  forces: Readonly<Record<Side, Force | null>>;
}

export interface GameState extends KnownState {
  seed: number;
  /** The rolls and draws made so far. */
  draws: number;
}

/** Lists the public facts one by one, so that a secret added to the state cannot slip into a `View`. */
export function copyPublicState(state: PublicState): PublicState {
  return {
    scenario: state.scenario,
    turn: state.turn,
    phase: state.phase,
    side: state.side,
    first: state.first,
    north: state.north,
    chitPool: state.chitPool,
    drawn: state.drawn,
    sites: state.sites,
    debris: state.debris,
    reserve: state.reserve,
    units: state.units.map(copyUnit),
    complexes: state.complexes.map((complex) => ({ ...complex })),
    missiles: state.missiles,
    revealed: state.revealed,
    bought: state.bought,
    combatBegun: state.combatBegun,
    salvaged: state.salvaged,
    scrapyardRp: state.scrapyardRp,
    enlisted: state.enlisted,
    serial: state.serial,
    outcome: state.outcome,
  };
}

/** A copy that events can be applied to without touching the original. */
export function copyState(state: GameState): GameState {
  const { programs, forces, seed, draws } = state;
  return Object.assign(copyPublicState(state), { programs, forces, seed, draws });
}

/** Null once the game is over. */
export const activeSide = (state: PublicState): Side | null => (state.phase === 'over' ? null : state.side);

export const isSetup = (phase: Phase): boolean => (SETUP_PHASES as readonly Phase[]).includes(phase);
