import { enemyOf, type Side } from '../../../core/sides.ts';
import type { Hex } from '../../../hex/coords.ts';
import { placed, type Mine, type Reserve, type Unit } from './pieces.ts';
import type { CombatRow, UnitType } from './ruleset.ts';
import type { Edge, Scenario } from './scenario.ts';

export const PHASES = ['purchase', 'deploy', 'execute', 'opFire', 'evade', 'over'] as const;
export type Phase = (typeof PHASES)[number];

/** Who or what shoots, as far as the odds depend on it. A mine has no type. */
export interface Firer {
  readonly side: Side;
  readonly type: UnitType | null;
  readonly hex: Hex;
  readonly row: CombatRow;
}

/** An execution that waits for a reply. */
export type Pause =
  /** The executing unit has entered a hex. `rest` is what is left of its path, which only its own side sees. */
  | { readonly kind: 'opFire'; readonly rest: readonly Hex[] }
  /** Fire has been declared on `targets`, oldest first, and `side` may have some of its own evade. */
  | {
      readonly kind: 'evade';
      readonly side: Side;
      readonly firer: Firer;
      readonly targets: readonly string[];
    };

export interface Loss {
  readonly id: string;
  readonly side: Side;
  readonly type: UnitType;
  /** `exit` is leaving by an edge that the enemy holds. */
  readonly cause: 'enemy' | 'friend' | 'exit';
}

/** A unit that has left the map for good. */
export interface Departure {
  readonly unit: Readonly<Unit>;
  readonly edge: Edge;
  /** It completed a recon by leaving. */
  readonly recon: boolean;
}

/** The state of one Helltank from a depot, and the three rolls that gave it. */
export interface DepotTank {
  readonly rolls: readonly number[];
  readonly disabled: number;
  readonly damage: number;
  readonly allowance: number;
}

export interface Score {
  readonly destroyed: number;
  readonly damage: number;
  readonly objectives: number;
  readonly canal: number;
  readonly recon: number;
  readonly escapes: number;
  readonly total: number;
}

export const OUTCOME_REASONS = ['time', 'eliminated', 'escaped', 'stopped', 'conceded'] as const;
export const VICTORY_LEVELS = ['marginal', 'clear', 'decisive'] as const;

export interface Outcome {
  /** Null for a draw. */
  readonly winner: Side | null;
  /** `escaped` and `stopped` tell what became of a Helltank that had to break through. */
  readonly reason: (typeof OUTCOME_REASONS)[number];
  /** Null for a draw, and where points do not decide. */
  readonly level: (typeof VICTORY_LEVELS)[number] | null;
  readonly scores: Readonly<Record<Side, Score>>;
}

/**
 * What the rules need to judge an order. A `GameState` is one, and so is a `View`, whose lists hold only what it may see.
 * Only the top level and the units are changed in place. Whatever lies deeper is replaced whole, so a copy can share it.
 */
export interface KnownState {
  readonly scenario: Scenario;
  /** 0 during set-up. */
  turn: number;
  phase: Phase;
  /** Whose execution it is, or who is setting up. A pause may wait for the other side: see `activeSide`. */
  side: Side;
  /** The unit whose execution is under way. */
  executing: string | null;
  pause: Pause | null;
  /** How many executions and pauses have begun or ended. */
  decisions: number;
  /** Those on the map, oldest first. */
  units: Unit[];
  reserves: readonly Reserve[];
  /** Oldest first. */
  mines: readonly Mine[];
  /** How many mines each side has on the map, which is public. */
  mineCount: Readonly<Record<Side, number>>;
  depot: Readonly<Record<Side, readonly DepotTank[]>>;
  bought: Readonly<Record<Side, boolean>>;
  /** The game began from a position, so the scenario's groups never come. A View's scenario does not tell. */
  readonly prepared: boolean;
  /** The reinforcements that a side rolls for have been called. */
  reinforced: Readonly<Record<Side, boolean>>;
  losses: readonly Loss[];
  departures: readonly Departure[];
  /** The objective hexes that each side has entered. */
  taken: Readonly<Record<Side, readonly Hex[]>>;
  /** A unit of that side has moved northeast of the canal. */
  crossed: Readonly<Record<Side, boolean>>;
  outcome: Outcome | null;
}

export interface GameState extends KnownState {
  seed: number;
  /** The rolls and draws made so far. */
  draws: number;
  /** Rolls that come before the seed's own, for a lesson or an example. */
  dice: readonly number[];
}

/** Lists the facts one by one, so that the dice cannot slip into a `View`. */
export function copyKnownState(state: KnownState): KnownState {
  return {
    scenario: state.scenario,
    turn: state.turn,
    phase: state.phase,
    side: state.side,
    executing: state.executing,
    pause: state.pause,
    decisions: state.decisions,
    units: state.units.map((unit) => placed(unit, unit.hex)),
    reserves: state.reserves,
    mines: state.mines,
    mineCount: state.mineCount,
    depot: state.depot,
    bought: state.bought,
    prepared: state.prepared,
    reinforced: state.reinforced,
    losses: state.losses,
    departures: state.departures,
    taken: state.taken,
    crossed: state.crossed,
    outcome: state.outcome,
  };
}

/** A copy that events can be applied to without touching the original. */
export function copyState(state: GameState): GameState {
  const { seed, draws, dice } = state;
  return Object.assign(copyKnownState(state), { seed, draws, dice });
}

/** Who must decide now. Null once the game is over. */
export function activeSide({ phase, side, pause }: KnownState): Side | null {
  if (phase === 'over') return null;
  if (!pause) return side;
  return pause.kind === 'evade' ? pause.side : enemyOf(side);
}

export const isSetup = (phase: Phase): boolean => phase === 'purchase' || phase === 'deploy';
