import { frozen } from '../../../../core/frozen.ts';
import { rateOf, type Rate } from '../../../../core/rate.ts';
import { bySide, type Side } from '../../../../core/sides.ts';
import type { WinTally } from '../../../../core/simulator.ts';
import { addTallies, winRate, winTally } from '../../../../match/simulate/tally.ts';
import type { Fighting, GameResult } from './play-game.ts';

/** Totals over some games. It is plain data, and the order in which games are added does not matter. */
export interface Tally extends WinTally {
  readonly firstPlayerWins: number;
  readonly northWins: number;
  readonly endings: Readonly<Record<GameResult['ending'], number>>;
  readonly turns: number;
  readonly salvaged: Readonly<Record<Side, number>>;
  readonly fighting?: Fighting;
}

const NO_FIGHTING: Fighting = { turns: 0, attackTurns: 0, longestLull: 0 };

export const EMPTY_TALLY: Tally = frozen({
  games: 0,
  wins: { rust: 0, cobalt: 0, draw: 0 },
  playerWins: { rust: 0, cobalt: 0 },
  firstPlayerWins: 0,
  northWins: 0,
  endings: { destroyed: 0, time: 0, exhausted: 0, conceded: 0, unfinished: 0 },
  turns: 0,
  salvaged: { rust: 0, cobalt: 0 },
  fighting: NO_FIGHTING,
});

export const mergeTallies = (one: Tally, other: Tally): Tally => addTallies(one, other);

/** `swapped` says that the players had changed sides for this game. */
export const tallyOf = (
  { winner, ending, turns, first, north, salvaged, fighting = NO_FIGHTING }: GameResult,
  swapped = false,
): Tally => ({
  ...winTally(winner, swapped),
  firstPlayerWins: winner !== null && winner === first ? 1 : 0,
  northWins: winner !== null && winner === north ? 1 : 0,
  endings: { ...EMPTY_TALLY.endings, [ending]: 1 },
  turns,
  salvaged,
  fighting,
});

export interface Summary {
  /** A draw counts as half a win. */
  readonly rates: Readonly<Record<Side | 'firstPlayer' | 'north' | 'destroyed', Rate>>;
  /** As `Tally.playerWins`. */
  readonly playerRates: Readonly<Record<Side, Rate>>;
  readonly meanTurns: number;
  readonly meanSalvaged: Readonly<Record<Side, number>>;
  /** The share of all game turns in which BOPPERs attacked. */
  readonly attackShare: number;
  /** The average of each game's longest run of turns with no such attack. */
  readonly meanLongestLull: number;
}

export function summarize(tally: Tally): Summary {
  const { games, wins, playerWins, firstPlayerWins, northWins, endings, turns, salvaged } = tally;
  const { fighting = NO_FIGHTING } = tally;
  const mean = (total: number): number => (games > 0 ? total / games : 0);
  return {
    rates: {
      ...bySide((side) => winRate(tally, wins[side])),
      firstPlayer: winRate(tally, firstPlayerWins),
      north: winRate(tally, northWins),
      destroyed: rateOf(endings.destroyed, games),
    },
    playerRates: bySide((side) => winRate(tally, playerWins[side])),
    meanTurns: mean(turns),
    meanSalvaged: bySide((side) => mean(salvaged[side])),
    attackShare: fighting.attackTurns / Math.max(1, fighting.turns),
    meanLongestLull: mean(fighting.longestLull),
  };
}
