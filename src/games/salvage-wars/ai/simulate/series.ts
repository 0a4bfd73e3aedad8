import type { SalvageRecord } from '../../files/record.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { playGame, recordGame, type Players, type PlayOptions } from './play-game.ts';
import { tallyOf, type Tally } from './tally.ts';

/** A run of computer games. Each follows from its number alone, so they can be played in any order, anywhere. */
export interface Series {
  readonly scenario: Scenario;
  readonly players: Players;
  /** The first game's; each later game's is one more. */
  readonly seed: number;
  /** The players change sides in every other game. */
  readonly swapSides?: boolean;
  /** The north edge passes from side to side every two games, and is not chosen. */
  readonly alternateEdges?: boolean;
}

function fixture(series: Series, game: number): { players: Players; swapped: boolean; options: PlayOptions } {
  const { rust, cobalt } = series.players;
  const swapped = series.swapSides === true && game % 2 === 1;
  return {
    players: swapped ? { rust: cobalt, cobalt: rust } : { rust, cobalt },
    swapped,
    options: series.alternateEdges ? { north: game % 4 < 2 ? 'rust' : 'cobalt' } : {},
  };
}

/** Plays one game of a series, counting from 0. Add the tallies up with `mergeTallies`. */
export function playSeriesGame(series: Series, game: number): Tally {
  const { players, swapped, options } = fixture(series, game);
  return tallyOf(playGame(series.scenario, players, series.seed + game, options), swapped);
}

export function recordSeriesGame(series: Series, game: number): { tally: Tally; record: SalvageRecord } {
  const { players, swapped, options } = fixture(series, game);
  const { result, record } = recordGame(series.scenario, players, series.seed + game, options);
  return { tally: tallyOf(result, swapped), record };
}
