import { known } from '../../../../core/known.ts';
import type { Side } from '../../../../core/sides.ts';
import { recording, type PlayGame, type RecordGame } from '../../../../match/simulate/computer-games.ts';
import { playOut } from '../../../../match/simulate/play-out.ts';
import type { ScoredResult } from '../../../../match/simulate/scored.ts';
import { BRIKWARS_RULES, type BrikWarsTypes } from '../../rules/contract.ts';
import type { Outcome } from '../../rules/state.ts';
import { nextOrders, type PlayerName } from '../players.ts';
import { countLines, type LineCount, type LineCounts } from './obedience.ts';

export type Players = Readonly<Record<Side, PlayerName>>;

/** Its points are those that each side had left. */
export interface GameResult extends ScoredResult<Outcome['reason']> {
  /** By `lineKey`. */
  readonly lines: LineCounts;
}

export const playGame: PlayGame<BrikWarsTypes, PlayerName, GameResult> = (
  scenario,
  players,
  seed,
  options,
) => {
  const lines: Record<string, LineCount> = {};
  const { outcome, turn } = playOut(BRIKWARS_RULES, scenario, seed, {
    decide: (view, side, playSeed) => nextOrders(view, players[side], playSeed),
    onEntry(entry) {
      countLines(lines, entry.events);
      options?.onEntry?.(entry);
    },
  });
  const { winner, reason, points } = known(outcome ?? undefined, 'outcome');
  return { winner, ending: reason, turns: turn, points, lines };
};

export const recordGame: RecordGame<BrikWarsTypes, PlayerName, GameResult> = recording(
  BRIKWARS_RULES,
  playGame,
);
