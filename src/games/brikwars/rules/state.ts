import { enemyOf, type Side, type Viewer } from '../../../core/sides.ts';
import type { Hex } from '../../../hex/coords.ts';
import type { Damage } from './damage.ts';
import type { Action, Program, ProgramPhase } from './design/program.ts';
import type { DiceText } from './dice.ts';
import type { Edge, Scenario } from './scenario.ts';

/** `choose`: the winner of the roll takes the first turn or an edge. `swap`: its loser may swap two models. */
export const PHASES = ['choose', 'deploy', 'swap', 'move', 'combat', 'over'] as const;
export type Phase = (typeof PHASES)[number];

/** What a Brain did in one phase. */
export interface Obedience {
  /** Its place in the design's `brains`. */
  readonly brain: number;
  readonly phase: ProgramPhase;
  /** Counts from 0. It is null if no line held, or if a verbal instruction came first. */
  readonly line: number | null;
  readonly action: Action | null;
}

/** A trooper or machine in play. `pieceOf` gives what it was built as. It is replaced whole, and never changed. */
export interface Model {
  readonly id: string;
  /** A RoboHack Tool can change it. */
  readonly side: Side;
  /** A rider has its carrier's. A building has that of its guns and crew. */
  readonly hex: Hex;
  /** An index into `DIRECTIONS`. It means nothing for a trooper. */
  readonly facing: number;
  /** Where it was set up. */
  readonly home: Hex;
  readonly aboard: string | null;
  readonly prone: boolean;
  readonly damage: readonly Damage[];
  /** How often its Armor has been beaten. */
  readonly hits: number;
  /** Weapons that are gone, by their place in its `arms`. */
  readonly lost: readonly number[];
  /** Broken shields, by their place in its `shields`. */
  readonly brokenShields: readonly number[];
  /** The troopers that it is locked in close combat with. */
  readonly foes: readonly string[];
  /** The hexes that it moved in the turn before this one. */
  readonly lastRun: number;
  /** Hexes since it last turned. */
  readonly straight: number;
  readonly instruction: Action | null;
  /** Each Brain's, once one has been hacked. `programsOf` gives those in force. */
  readonly programs: readonly Program[] | null;

  /** These five are cleared when its side's next turn begins. */
  readonly moved: boolean;
  /** The hexes that it has entered, or jumped over. */
  readonly trail: readonly Hex[];
  readonly used: readonly number[];
  /** It has fought or hacked, and attacks no more. */
  readonly busy: boolean;
  readonly obeying: readonly Obedience[];

  /** These two are cleared when either side's turn begins. */
  readonly attackers: number;
  readonly featUsed: boolean;
}

/** Masonry that is still standing. An army's building also has a model, of the same id, for its guns and crew. */
export interface Structure {
  readonly id: string;
  readonly name: string;
  readonly side: Side | null;
  readonly rating: number;
  /** Hexes that troopers can enter. */
  readonly rooms: readonly Hex[];
  readonly walls: readonly Hex[];
  /** Of its walls, in inches. */
  readonly height: number;
  /** Enemies can enter too. */
  readonly open: boolean;
}

export interface TimeBomb {
  /** The model that set it, and which of its weapons it was. */
  readonly by: string;
  readonly weapon: number;
  readonly side: Side;
  /** It goes off as that side's part of this turn begins. */
  readonly turn: number;
  readonly damage: DiceText;
  /** It goes where this model goes. */
  readonly on: string | null;
  readonly hex: Hex;
}

export interface Loss {
  readonly id: string;
  readonly side: Side;
  readonly hex: Hex;
  readonly turn: number;
}

export const ENDINGS = ['wipedOut', 'time', 'conceded'] as const;

export interface Outcome {
  readonly winner: Side | null;
  readonly reason: (typeof ENDINGS)[number];
  readonly points: Readonly<Record<Side, number>>;
}

/** Every fact but the dice to come. A state and a View both have these, so the checks run on either. */
export interface KnownState {
  readonly scenario: Scenario;
  /** 0 during set-up. Each side moves and fights once in a turn. */
  turn: number;
  phase: Phase;
  side: Side;
  /** Who won the opening roll. */
  initiative: Side;
  first: Side;
  north: Side;
  /** The ids of those that are still to be set up. */
  reserves: readonly string[];
  models: readonly Model[];
  structures: readonly Structure[];
  /** Breached hexes, which are ruins now. */
  rubble: readonly Hex[];
  bombs: readonly TimeBomb[];
  losses: readonly Loss[];
  outcome: Outcome | null;
}

export interface GameState extends KnownState {
  seed: number;
  draws: number;
  /** These faces come before the seed's: for tests, lessons and examples. */
  dice: readonly number[];
}

/** BrikWars has no secrets, so every viewer sees the same. */
export interface View extends Readonly<KnownState> {
  readonly viewer: Viewer;
}

/** Only the top level of a state changes in place. */
export const copyState = <S extends KnownState>(state: S): S => ({ ...state });

export function viewFor(state: KnownState, viewer: Viewer): View {
  const { scenario, turn, phase, side, initiative, first, north, reserves, models, structures } = state;
  const { rubble, bombs, losses, outcome } = state;
  // prettier-ignore
  return { viewer, scenario, turn, phase, side, initiative, first, north, reserves, models, structures, rubble, bombs, losses, outcome };
}

export const activeSide = (state: KnownState): Side | null => (state.outcome ? null : state.side);

export const isSetup = (phase: Phase): boolean =>
  phase === 'choose' || phase === 'deploy' || phase === 'swap';

export const edgeOf = (state: Pick<KnownState, 'north'>, side: Side): Edge =>
  state.north === side ? 'north' : 'south';

/** The number of the turn in which a side next begins to move. */
export const nextTurnOf = (state: KnownState, side: Side): number =>
  state.side === state.first && side === enemyOf(state.first) ? state.turn : state.turn + 1;
