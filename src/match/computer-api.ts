import { frozen } from '../core/frozen.ts';
import type { Hint } from '../core/game.ts';
import { ownCopy } from '../core/own-copy.ts';
import type { Rate } from '../core/rate.ts';
import type { GameTypes } from '../core/rules.ts';
import { bySide, type Side } from '../core/sides.ts';
import { wholeArgument } from './arguments.ts';
import { computerArguments, playSeedArgument, resultArgument, tallyArgument } from './computer-arguments.ts';
import type { PackageApi } from './package-api.ts';
import type { PlayerSeries, PlayGame, RecordGame } from './simulate/computer-games.ts';
import type { ScoredResult, ScoredTally } from './simulate/scored.ts';
import { addTallies, winRate } from './simulate/tally.ts';

/** Win rates with their confidence intervals, where a draw counts as half. */
export interface Summary {
  readonly sides: Readonly<Record<Side, Rate>>;
  /** By the side that each player has in games that are not swapped. */
  readonly players: Readonly<Record<Side, Rate>>;
}

interface ComputerParts<T extends GameTypes, Name extends string, Result, Tally> {
  /** A computer player's next orders for the side that must decide, up to the next roll or pause. */
  readonly nextOrders: (view: T['view'], player: Name, seed: number) => T['order'][];
  /** What a good player would do next. */
  readonly hintFor: (view: T['view']) => Hint<T>;
  /** Plays a whole game between two computer players. The seed settles all of it. */
  readonly playGame: PlayGame<T, Name, Result>;
  /** As `playGame`, with the game's record. */
  readonly recordGame: RecordGame<T, Name, Result>;
  /** Plays one game of a series, counting from 0. */
  readonly playSeriesGame: (series: PlayerSeries<T, Name>, game: number) => Tally;
  readonly EMPTY_TALLY: Tally;
  /** `swapped` says that the players had changed sides for this game. */
  readonly tallyOf: (result: Result, swapped?: boolean) => Tally;
}

export interface ComputerApi<T extends GameTypes, Name extends string, Result, Tally> extends ComputerParts<
  T,
  Name,
  Result,
  Tally
> {
  readonly mergeTallies: (one: Tally, other: Tally) => Tally;
  readonly summarize: (tally: Tally) => Summary;
}

/** A game's computer as the package exports it: each argument is checked, and each answer is the caller's own. */
export function computerApi<
  T extends GameTypes,
  Name extends string,
  Result extends ScoredResult,
  Tally extends ScoredTally,
>(
  api: Pick<PackageApi<T>, 'readyState' | 'readyScenario'>,
  names: readonly Name[],
  parts: ComputerParts<T, Name, Result, Tally>,
): ComputerApi<T, Name, Result, Tally> {
  const { readyView, readyPlayers, readySeries } = computerArguments<T, Name>(api, names);
  const empty = frozen(ownCopy(parts.EMPTY_TALLY));
  const numbers = { turns: 0, points: empty.points } as Partial<Result>;
  const readyGame = (...[scenario, players, seed]: Parameters<typeof parts.recordGame>) =>
    [api.readyScenario(scenario), readyPlayers(players), wholeArgument('A seed', seed)] as const;
  return {
    nextOrders: (view, player, seed) =>
      ownCopy(parts.nextOrders(readyView(view), player, playSeedArgument(seed))),
    hintFor: (view) => ownCopy(parts.hintFor(readyView(view))),
    playGame: (scenario, players, seed, { onEntry } = {}) =>
      parts.playGame(...readyGame(scenario, players, seed), {
        onEntry: onEntry && ((entry) => onEntry(ownCopy(entry))),
      }),
    recordGame: (scenario, players, seed) => parts.recordGame(...readyGame(scenario, players, seed)),
    playSeriesGame: (series, game) =>
      parts.playSeriesGame(readySeries(series), wholeArgument('A game’s number', game)),
    EMPTY_TALLY: empty,
    tallyOf: (result, swapped = false) => ownCopy(parts.tallyOf(resultArgument(numbers, result), swapped)),
    mergeTallies: (one, other) => addTallies(tallyArgument(empty, one), tallyArgument(empty, other)),
    summarize(given) {
      const tally = tallyArgument(empty, given);
      return {
        sides: bySide((side) => winRate(tally, tally.wins[side])),
        players: bySide((side) => winRate(tally, tally.playerWins[side])),
      };
    },
  };
}
