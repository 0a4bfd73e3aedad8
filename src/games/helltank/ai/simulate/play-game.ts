import { bySide, type Side } from '../../../../core/sides.ts';
import { recording, type PlayOptions, type RecordGame } from '../../../../match/simulate/computer-games.ts';
import { playOut } from '../../../../match/simulate/play-out.ts';
import { HELLTANK_RULES, type HelltankTypes } from '../../rules/contract.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { scoreOf } from '../../rules/score.ts';
import type { Outcome } from '../../rules/state.ts';
import { nextOrders, type PlayerName } from '../players.ts';

export type Players = Readonly<Record<Side, PlayerName>>;

/** How one computer game went. */
export interface GameResult {
  /** Null for a draw. */
  readonly winner: Side | null;
  /** `unfinished` is a game with no last turn that was given up, and counts as a draw. */
  readonly ending: Outcome['reason'] | 'unfinished';
  readonly turns: number;
  /** VPs, which decide only some scenarios. */
  readonly points: Readonly<Record<Side, number>>;
}

/** A game with no last turn is given up after this many. */
export const TURN_CAP = 60;

/** Plays a whole game between two computer players. The seed settles all of it. */
export function playGame(
  scenario: Scenario,
  players: Players,
  seed: number,
  { onEntry }: PlayOptions<HelltankTypes> = {},
): GameResult {
  const state = playOut(HELLTANK_RULES, scenario, seed, {
    decide: (view, side, playSeed) => nextOrders(view, players[side], playSeed),
    mostTurns: scenario.lastTurn === null ? TURN_CAP : Infinity,
    onEntry,
  });
  const { outcome, turn } = state;
  return {
    winner: outcome?.winner ?? null,
    ending: outcome?.reason ?? 'unfinished',
    turns: outcome ? turn : turn - 1,
    points: bySide((side) => scoreOf(state, side).total),
  };
}

export const recordGame: RecordGame<HelltankTypes, PlayerName, GameResult> = recording(
  HELLTANK_RULES,
  playGame,
);
