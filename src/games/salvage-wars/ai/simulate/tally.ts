import { bySide, enemyOf, type Side } from '../../../../core/sides.ts';
import type { GameResult } from './play-game.ts';

/** Totals over some games. It is plain data, and the order in which games are added does not matter. */
export interface Tally {
  readonly games: number;
  readonly wins: Readonly<Record<Side | 'draw', number>>;
  /** By the side that each player has in games that are not swapped. */
  readonly playerWins: Readonly<Record<Side, number>>;
  readonly firstPlayerWins: number;
  readonly northWins: number;
  readonly endings: Readonly<Record<GameResult['ending'], number>>;
  readonly turns: number;
  readonly salvaged: Readonly<Record<Side, number>>;
}

export const EMPTY_TALLY: Tally = {
  games: 0,
  wins: { rust: 0, cobalt: 0, draw: 0 },
  playerWins: { rust: 0, cobalt: 0 },
  firstPlayerWins: 0,
  northWins: 0,
  endings: { destroyed: 0, time: 0, exhausted: 0, conceded: 0, unfinished: 0 },
  turns: 0,
  salvaged: { rust: 0, cobalt: 0 },
};

function added<K extends string>(
  one: Readonly<Record<K, number>>,
  other: Readonly<Record<K, number>>,
): Record<K, number> {
  const totals: Record<K, number> = { ...one };
  for (const key in other) totals[key] += other[key];
  return totals;
}

export const mergeTallies = (one: Tally, other: Tally): Tally => ({
  games: one.games + other.games,
  wins: added(one.wins, other.wins),
  playerWins: added(one.playerWins, other.playerWins),
  firstPlayerWins: one.firstPlayerWins + other.firstPlayerWins,
  northWins: one.northWins + other.northWins,
  endings: added(one.endings, other.endings),
  turns: one.turns + other.turns,
  salvaged: added(one.salvaged, other.salvaged),
});

/** `swapped` says that the players had changed sides for this game. */
export const tallyOf = (
  { winner, ending, turns, first, north, salvaged }: GameResult,
  swapped = false,
): Tally => ({
  games: 1,
  wins: { ...EMPTY_TALLY.wins, [winner ?? 'draw']: 1 },
  playerWins: bySide((side) => (winner === (swapped ? enemyOf(side) : side) ? 1 : 0)),
  firstPlayerWins: winner !== null && winner === first ? 1 : 0,
  northWins: winner !== null && winner === north ? 1 : 0,
  endings: { ...EMPTY_TALLY.endings, [ending]: 1 },
  turns,
  salvaged,
});

/** A share from 0 to 1, with its 95% confidence interval. */
export interface Rate {
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

const Z_95 = 1.959964;

/** Wilson's score interval, which stays sound for few games and for rates near 0 or 1. */
export function rateOf(successes: number, trials: number): Rate {
  if (trials === 0) return { rate: 0, low: 0, high: 1 };
  const rate = successes / trials;
  const pull = Z_95 ** 2 / trials;
  const centre = (rate + pull / 2) / (1 + pull);
  const spread = (Z_95 * Math.sqrt((rate * (1 - rate)) / trials + pull / (4 * trials))) / (1 + pull);
  return { rate, low: Math.max(0, centre - spread), high: Math.min(1, centre + spread) };
}

export interface Summary {
  /** A draw counts as half a win. */
  readonly rates: Readonly<Record<Side | 'firstPlayer' | 'north' | 'destroyed', Rate>>;
  /** As `Tally.playerWins`. */
  readonly playerRates: Readonly<Record<Side, Rate>>;
  readonly meanTurns: number;
  readonly meanSalvaged: Readonly<Record<Side, number>>;
}

export function summarize(tally: Tally): Summary {
  const { games, wins, playerWins, firstPlayerWins, northWins, endings, turns, salvaged } = tally;
  const winRate = (won: number): Rate => rateOf(won + wins.draw / 2, games);
  const mean = (total: number): number => (games > 0 ? total / games : 0);
  return {
    rates: {
      ...bySide((side) => winRate(wins[side])),
      firstPlayer: winRate(firstPlayerWins),
      north: winRate(northWins),
      destroyed: rateOf(endings.destroyed, games),
    },
    playerRates: bySide((side) => winRate(playerWins[side])),
    meanTurns: mean(turns),
    meanSalvaged: bySide((side) => mean(salvaged[side])),
  };
}
