import { isObject } from '../../../core/data.ts';
import { ownCopy } from '../../../core/own-copy.ts';
import { bySide, SIDES } from '../../../core/sides.ts';
import { quote } from '../../../files/read-failure.ts';
import { oneOf, wholeArgument } from '../../../match/arguments.ts';
import { hintFor as suggest, type Hint } from '../ai/hint.ts';
import { PLAYER_NAMES, type PlayerName } from '../ai/player-names.ts';
import { nextOrders as decide } from '../ai/players.ts';
import * as games from '../ai/simulate/play-game.ts';
import { playSeriesGame as playInSeries, type SalvageSeries } from '../ai/simulate/series.ts';
import * as tallies from '../ai/simulate/tally.ts';
import type { SalvageRecord } from '../files/record.ts';
import type { Order } from '../rules/orders.ts';
import type { Scenario } from '../rules/scenario.ts';
import type { View } from '../rules/view.ts';
import { readyScenario, readyState } from './shared.ts';

function readyView(given: View): View {
  const view = readyState(given);
  if (view.viewer) return view;
  throw new RangeError(
    'The computer sees only a View, and this is a state. Use viewFor(state, activeSide(state)).',
  );
}

/** A computer player's next orders for the active side, up to the next roll. Ask again until play passes. */
export function nextOrders(view: View, player: PlayerName, seed: number): Order[] {
  if (!Number.isFinite(seed)) throw new RangeError(`A seed must be a number, not ${quote(seed)}.`);
  return ownCopy(decide(readyView(view), player, seed));
}

/** What a good player would do next for the active side. */
export const hintFor = (view: View): Hint => ownCopy(suggest(readyView(view)));

const readyPlayers = (players: games.Players): games.Players =>
  bySide((side) => oneOf(`The computer player for "${side}"`, PLAYER_NAMES, players?.[side]));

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
  playInSeries(
    {
      ...series,
      scenario: readyScenario(series?.scenario),
      players: readyPlayers(series.players),
      seed: wholeArgument('A seed', series.seed),
    },
    wholeArgument('A game’s number', game),
  );

const hasNumbersOf = (model: unknown, value: unknown): boolean =>
  isObject(model)
    ? isObject(value) && Object.keys(model).every((key) => hasNumbersOf(model[key], value[key]))
    : Number.isFinite(value);

function checkTally(tally: tallies.Tally): tallies.Tally {
  if (hasNumbersOf(tallies.EMPTY_TALLY, tally)) return tally;
  throw new TypeError(
    'This is not a tally. Start from EMPTY_TALLY, and turn a game’s result into one with tallyOf.',
  );
}

/** `swapped` says that the players had changed sides for this game. */
export function tallyOf(result: games.GameResult, swapped = false): tallies.Tally {
  if (hasNumbersOf({ turns: 0, salvaged: bySide(() => 0) }, result) && typeof result.ending === 'string')
    return ownCopy(tallies.tallyOf(result, swapped));
  throw new TypeError('This is not a game’s result, as playGame gives one.');
}

export const mergeTallies = (one: tallies.Tally, other: tallies.Tally): tallies.Tally =>
  tallies.mergeTallies(checkTally(one), checkTally(other));

export const summarize = (tally: tallies.Tally): tallies.Summary => tallies.summarize(checkTally(tally));
