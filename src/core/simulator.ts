import type { Contents } from './formats.ts';
import type { Rate } from './rate.ts';
import type { Result } from './result.ts';
import type { GameTypes } from './rules.ts';
import type { Side } from './sides.ts';

/** A run of computer games. Each follows from its number alone, so they can be played in any order, anywhere. */
export interface Series<T extends GameTypes = GameTypes> {
  readonly scenario: T['scenario'];
  readonly players: Readonly<Record<Side, string>>;
  /** The first game's; each later game's is one more. */
  readonly seed: number;
  /** The players change sides in every other game. */
  readonly swapSides?: boolean;
}

/** Totals over some games. A game adds fields of its own: all are numbers, or groups of them, that add up. */
export interface WinTally {
  readonly games: number;
  readonly wins: Readonly<Record<Side | 'draw', number>>;
  /** By the side that each player has in games that are not swapped. */
  readonly playerWins: Readonly<Record<Side, number>>;
}

/** An option of `simulate` that only one game has. One with no `value` to name is a switch. */
export interface SimulateFlag {
  readonly value?: string;
  readonly help: string;
}

/** For a game whose sides bring armies, which are files of the kind `army`. */
export interface Armies<T extends GameTypes = GameTypes> {
  /** Those that can be named in place of a file. */
  readonly builtIn: Readonly<Record<string, Contents>>;
  /** The scenario with other armies, or why they cannot fight it. */
  enlist(scenario: T['scenario'], armies: Partial<Record<Side, Contents>>): Result<T['scenario']>;
}

/** A game's part of `simulate`, and of the editor's balance check. */
export interface Simulator<
  T extends GameTypes = GameTypes,
  S extends Series<T> = Series<T>,
  Tally extends WinTally = WinTally,
> {
  readonly players: readonly string[];
  /** Those that `--scenario` can name. */
  readonly scenarios: readonly T['scenario'][];
  readonly defaultScenario: string;
  readonly flags: Readonly<Record<string, SimulateFlag>>;
  readonly armies?: Armies<T>;
  /** The series that the game's own flags make of a plain one, or why they do not suit it. */
  withFlags(series: Series<T>, flags: Readonly<Record<string, unknown>>): Result<S>;
  /** Plays one game of a series, counting from 0. */
  play(series: S, game: number): Tally;
  /** As `play`, with the game's name and its file. A game can be too long for a file. */
  playAndWrite(series: S, game: number): { tally: Tally; name: string; file: Result<string> };
  textReport(series: S, tally: Tally): string;
  /** Other programs read its fields: add to them, and never rename one. */
  jsonReport(series: S, tally: Tally): string;
  /** What the balance check shows besides each side's wins. */
  balance(tally: Tally): { readonly rates: Readonly<Record<string, Rate>>; readonly note: string };
}
