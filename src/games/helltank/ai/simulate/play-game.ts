import { bySide, type Side } from '../../../../core/sides.ts';
import { capital } from '../../../../core/text.ts';
import { startRecord, type Entry, type GameRecord } from '../../../../match/record.ts';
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

export interface PlayOptions {
  /** Hears of each order and what came of it. */
  readonly onEntry?: (entry: Entry<HelltankTypes>) => void;
}

/** Plays a whole game between two computer players. The seed settles all of it. */
export function playGame(
  scenario: Scenario,
  players: Players,
  seed: number,
  { onEntry }: PlayOptions = {},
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

/** As `playGame`, keeping the game so that it can be saved and replayed. */
export function recordGame(
  scenario: Scenario,
  players: Players,
  seed: number,
): { result: GameResult; record: GameRecord<HelltankTypes> } {
  const entries: Entry<HelltankTypes>[] = [];
  const result = playGame(scenario, players, seed, { onEntry: (entry) => entries.push(entry) });
  const record = startRecord(HELLTANK_RULES, scenario, seed, {
    name: `${capital(players.rust)} against ${players.cobalt}, seed ${seed}`,
    // A saved game knows only the three levels.
    players: bySide((side) => ({
      name: `Computer (${players[side]})`,
      control: players[side] === 'random' ? 'easy' : players[side],
    })),
    screen: 'shared',
  });
  return { result, record: { ...record, entries } };
}
