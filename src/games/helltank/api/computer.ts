import { frozen } from '../../../core/frozen.ts';
import { ownCopy } from '../../../core/own-copy.ts';
import type { Rate } from '../../../core/rate.ts';
import { bySide, type Side } from '../../../core/sides.ts';
import { wholeArgument } from '../../../match/arguments.ts';
import {
  computerArguments,
  playSeedArgument,
  resultArgument,
  tallyArgument,
} from '../../../match/computer-arguments.ts';
import { addTallies, winRate } from '../../../match/simulate/tally.ts';
import { hintFor as suggest, type HelltankHint } from '../ai/hint.ts';
import { nextOrders as decide, PLAYER_NAMES, type PlayerName } from '../ai/players.ts';
import * as games from '../ai/simulate/play-game.ts';
import { tallyOf as tallyGame, type Tally } from '../ai/simulate/report.ts';
import { SIMULATOR, type HelltankSeries } from '../ai/simulate/simulator.ts';
import type { HelltankTypes } from '../rules/contract.ts';
import type { Order } from '../rules/orders.ts';
import type { Scenario } from '../rules/scenario.ts';
import type { View } from '../rules/view.ts';
import { readyScenario, readyState } from './shared.ts';

const ready = computerArguments<HelltankTypes, PlayerName>({ readyState, readyScenario }, PLAYER_NAMES);

/** A computer player's next orders for the side that must decide, up to the next roll or pause. */
export const nextOrders = (view: View, player: PlayerName, seed: number): Order[] =>
  ownCopy(decide(ready.readyView(view), player, playSeedArgument(seed)));

/** What a good player would do next. */
export const hintFor = (view: View): HelltankHint => ownCopy(suggest(ready.readyView(view)));

const readyGame = (
  scenario: Scenario,
  players: games.Players,
  seed: number,
): [Scenario, games.Players, number] => [
  readyScenario(scenario),
  ready.readyPlayers(players),
  wholeArgument('A seed', seed),
];

/** Plays a whole game between two computer players. The seed settles all of it. */
export const playGame: typeof games.playGame = (scenario, players, seed, { onEntry } = {}) =>
  games.playGame(...readyGame(scenario, players, seed), {
    onEntry: onEntry && ((entry) => onEntry(ownCopy(entry))),
  });

/** As `playGame`, with the game's record. */
export const recordGame: typeof games.recordGame = (scenario, players, seed) =>
  games.recordGame(...readyGame(scenario, players, seed));

/** Plays one game of a series, counting from 0. */
export const playSeriesGame = (series: HelltankSeries, game: number): Tally =>
  SIMULATOR.play(ready.readySeries(series), wholeArgument('A game’s number', game));

const NONE = { turns: 0, points: bySide(() => 0) };

export const EMPTY_TALLY: Tally = frozen({
  games: 0,
  wins: { rust: 0, cobalt: 0, draw: 0 },
  playerWins: bySide(() => 0),
  endings: { time: 0, eliminated: 0, escaped: 0, stopped: 0, conceded: 0, unfinished: 0 },
  ...NONE,
});

/** `swapped` says that the players had changed sides for this game. */
export const tallyOf = (result: games.GameResult, swapped = false): Tally =>
  ownCopy(tallyGame(resultArgument<games.GameResult>(NONE, result), swapped));

export const mergeTallies = (one: Tally, other: Tally): Tally =>
  addTallies(tallyArgument(EMPTY_TALLY, one), tallyArgument(EMPTY_TALLY, other));

/** Win rates with their confidence intervals, where a draw counts as half. */
export interface Summary {
  readonly sides: Readonly<Record<Side, Rate>>;
  /** By the side that each player has in games that are not swapped. */
  readonly players: Readonly<Record<Side, Rate>>;
}

export function summarize(given: Tally): Summary {
  const tally = tallyArgument(EMPTY_TALLY, given);
  return {
    sides: bySide((side) => winRate(tally, tally.wins[side])),
    players: bySide((side) => winRate(tally, tally.playerWins[side])),
  };
}
