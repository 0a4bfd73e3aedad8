import type { Side } from '../../../core/sides.ts';
import type { Hex } from '../../../hex/coords.ts';
import { copyUnit, type Complex, type Debris, type Grade, type Missile, type MissileSupply, type ProgrammedType, type Recruit, type Unit, type UnitType } from './pieces.ts';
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
export interface Table {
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
  reserve: readonly Recruit[];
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
  /** How many BOPPERs each side has numbered. */
  enlisted: Readonly<Record<Side, number>>;
  /** How many jobs, chits, wrecks and missiles have been numbered. */
  serial: number;
  outcome: Outcome | null;
}

/** What the rules need to judge an order. A `GameState` is one, and so is a `View`. */
export interface Position extends Table {
  /** Null where a program is not set, or not known. */
  programs: Readonly<Record<Side, Readonly<Record<ProgrammedType, UnitType | null>>>>;
  /** Null until bought, or where not known. */
  forces: Readonly<Record<Side, Force | null>>;
}

export interface GameState extends Position {
  seed: number;
  /** The rolls and draws made so far. */
  draws: number;
}

/** Lists the public facts one by one, so that a secret added to the state cannot slip into a `View`. */
export function copyTable(table: Table): Table {
  return {
    scenario: table.scenario,
    turn: table.turn,
    phase: table.phase,
    side: table.side,
    first: table.first,
    north: table.north,
    chitPool: table.chitPool,
    drawn: table.drawn,
    sites: table.sites,
    debris: table.debris,
    reserve: table.reserve,
    units: table.units.map(copyUnit),
    complexes: table.complexes.map((complex) => ({ ...complex })),
    missiles: table.missiles,
    revealed: table.revealed,
    bought: table.bought,
    combatBegun: table.combatBegun,
    salvaged: table.salvaged,
    enlisted: table.enlisted,
    serial: table.serial,
    outcome: table.outcome,
  };
}

/** A copy that events can be applied to without touching the original. */
export function copyState(state: GameState): GameState {
  const { programs, forces, seed, draws } = state;
  return Object.assign(copyTable(state), { programs, forces, seed, draws });
}

/** Null once the game is over. */
export const activeSide = (table: Table): Side | null => (table.phase === 'over' ? null : table.side);

export const isSetup = (phase: Phase): boolean => (SETUP_PHASES as readonly Phase[]).includes(phase);
