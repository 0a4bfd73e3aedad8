import { bySide, type Side } from '../../../../core/sides.ts';
import { capital } from '../../../../core/text.ts';
import type { Player } from '../../../../match/record.ts';
import { playOut } from '../../../../match/simulate/play-out.ts';
import { newRecord, type SalvageEntry, type SalvageRecord } from '../../files/record.ts';
import { SALVAGE_RULES } from '../../rules/contract.ts';
import type { Order } from '../../rules/orders.ts';
import type { Scenario } from '../../rules/scenario.ts';
import type { Outcome } from '../../rules/state.ts';
import type { PlayerName } from '../player-names.ts';
import { nextOrders } from '../players.ts';

export type Players = Readonly<Record<Side, PlayerName>>;

/** How much of a game was spent fighting, in game turns. */
export interface Fighting {
  /** Those played. A scenario may start later than turn 1. */
  readonly turns: number;
  /** Those in which BOPPERs attacked. */
  readonly attackTurns: number;
  /** The most in a row in which none did. */
  readonly longestLull: number;
}

/** `attackTurns` are in rising order. */
function fightingOf(firstTurn: number, lastTurn: number, attackTurns: readonly number[]): Fighting {
  const marks = [firstTurn - 1, ...attackTurns];
  const lulls = marks.map((turn, n) => (marks[n + 1] ?? lastTurn + 1) - turn - 1);
  return {
    turns: lastTurn - firstTurn + 1,
    attackTurns: attackTurns.length,
    longestLull: Math.max(...lulls),
  };
}

/** How one computer game went. */
export interface GameResult {
  /** Null for a draw. */
  readonly winner: Side | null;
  /** `unfinished` is a game with no last turn that was given up, and counts as a draw. */
  readonly ending: Outcome['reason'] | 'unfinished';
  readonly turns: number;
  readonly first: Side | null;
  readonly north: Side | null;
  /** RPs gained by processing. */
  readonly salvaged: Readonly<Record<Side, number>>;
  /** `playGame` always gives it; a result that a program makes may leave it out. */
  readonly fighting?: Fighting;
}

/** A game with no last turn is given up after this many. */
export const TURN_CAP = 200;

export interface PlayOptions {
  /** Gives this side the north edge, where the first player would have chosen. */
  readonly north?: Side;
  /** Hears of each order and what came of it. */
  readonly onEntry?: (entry: SalvageEntry) => void;
}

/** Plays a whole game between two computer players. The seed settles all of it. */
export function playGame(
  scenario: Scenario,
  players: Players,
  seed: number,
  options: PlayOptions = {},
): GameResult {
  const { north: chosenNorth, onEntry } = options;
  const firstTurn = scenario.position?.turn ?? 1;
  const attackTurns = new Set<number>();
  let present = firstTurn;
  const state = playOut(SALVAGE_RULES, scenario, seed, {
    decide: (view, side, playSeed): Order[] =>
      view.phase === 'edge' && chosenNorth
        ? [{ type: 'chooseEdge', edge: chosenNorth === side ? 'north' : 'south' }]
        : nextOrders(view, players[side], playSeed),
    mostTurns: scenario.lastTurn === null ? TURN_CAP : Infinity,
    onEntry(entry) {
      for (const event of entry.events) {
        if (event.type === 'TurnBegan') present = event.turn;
        if (event.type === 'Attacked' && event.by === 'boppers') attackTurns.add(present);
      }
      onEntry?.(entry);
    },
  });
  const { outcome, turn, first, north, salvaged } = state;
  // A game is given up as a turn begins.
  const turns = outcome ? turn : turn - 1;
  return {
    winner: outcome?.winner ?? null,
    ending: outcome?.reason ?? 'unfinished',
    turns,
    first,
    north,
    salvaged,
    fighting: fightingOf(firstTurn, turns, [...attackTurns]),
  };
}

/** No one plays against `random`, so `normal` takes over from it in a saved game. */
const recordedPlayer = (player: PlayerName): Player => ({
  name: `Computer (${player})`,
  control: player === 'random' ? 'normal' : player,
});

/** As `playGame`, keeping the game so that it can be saved and replayed. */
export function recordGame(
  scenario: Scenario,
  players: Players,
  seed: number,
  options: Omit<PlayOptions, 'onEntry'> = {},
): { result: GameResult; record: SalvageRecord } {
  const entries: SalvageEntry[] = [];
  const result = playGame(scenario, players, seed, { ...options, onEntry: (entry) => entries.push(entry) });
  const record = newRecord(scenario, seed, {
    name: `${capital(players.rust)} against ${players.cobalt}, seed ${seed}`,
    players: bySide((side) => recordedPlayer(players[side])),
    screen: 'shared',
  });
  return { result, record: { ...record, entries } };
}
