import { ownCopy } from '../../../core/own-copy.ts';
import { bySide, SIDES } from '../../../core/sides.ts';
import { oneOf, wholeArgument } from '../../../match/arguments.ts';
import {
  computerArguments,
  playSeedArgument,
  resultArgument,
  tallyArgument,
} from '../../../match/computer-arguments.ts';
import { hintFor as suggest, type Hint } from '../ai/hint.ts';
import { PLAYER_NAMES, type PlayerName } from '../ai/player-names.ts';
import { nextOrders as decide } from '../ai/players.ts';
import * as games from '../ai/simulate/play-game.ts';
import { playSeriesGame as playInSeries, type SalvageSeries } from '../ai/simulate/series.ts';
import * as tallies from '../ai/simulate/tally.ts';
import type { SalvageRecord } from '../files/record.ts';
import type { SalvageTypes } from '../rules/contract.ts';
import type { Order } from '../rules/orders.ts';
import type { Scenario } from '../rules/scenario.ts';
import type { View } from '../rules/view.ts';
import { readyScenario, readyState } from './shared.ts';

const { readyView, readyPlayers, readySeries } = computerArguments<SalvageTypes, PlayerName>(
  { readyState, readyScenario },
  PLAYER_NAMES,
);

/** A computer player's next orders for the active side, up to the next roll. Ask again until play passes. */
export const nextOrders = (view: View, player: PlayerName, seed: number): Order[] =>
  ownCopy(decide(readyView(view), player, playSeedArgument(seed)));

/** What a good player would do next for the active side. */
export const hintFor = (view: View): Hint => ownCopy(suggest(readyView(view)));

const readyOptions = ({ north, onEntry }: games.PlayOptions = {}): games.PlayOptions => ({
  north: north && oneOf('"north"', SIDES, north),
  onEntry: onEntry && ((entry) => onEntry(ownCopy(entry))),
});

/** Plays a whole game between two computer players. The seed settles all of it. */
export const playGame = (
  scenario: Scenario,
  players: games.Players,
  seed: number,
  options?: games.PlayOptions,
): games.GameResult =>
  games.playGame(
    readyScenario(scenario),
    readyPlayers(players),
    wholeArgument('A seed', seed),
    readyOptions(options),
  );

/** As `playGame`, keeping the game so that it can be saved and replayed. */
export const recordGame = (
  scenario: Scenario,
  players: games.Players,
  seed: number,
  options?: Omit<games.PlayOptions, 'onEntry'>,
): { result: games.GameResult; record: SalvageRecord } =>
  games.recordGame(
    readyScenario(scenario),
    readyPlayers(players),
    wholeArgument('A seed', seed),
    readyOptions(options),
  );

/** Plays one game of a series, counting from 0. Add the tallies up with `mergeTallies`. */
export const playSeriesGame = (series: SalvageSeries, game: number): tallies.Tally =>
  playInSeries(readySeries(series), wholeArgument('A game’s number', game));

const checkTally = (tally: tallies.Tally): tallies.Tally => tallyArgument(tallies.EMPTY_TALLY, tally);

/** `swapped` says that the players had changed sides for this game. */
export const tallyOf = (result: games.GameResult, swapped = false): tallies.Tally =>
  ownCopy(tallies.tallyOf(resultArgument({ turns: 0, salvaged: bySide(() => 0) }, result), swapped));

export const mergeTallies = (one: tallies.Tally, other: tallies.Tally): tallies.Tally =>
  tallies.mergeTallies(checkTally(one), checkTally(other));

export const summarize = (tally: tallies.Tally): tallies.Summary => tallies.summarize(checkTally(tally));
