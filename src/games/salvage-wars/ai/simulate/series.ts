import type { Series } from '../../../../core/simulator.ts';
import { pairing } from '../../../../match/simulate/tally.ts';
import type { SalvageRecord } from '../../files/record.ts';
import type { SalvageTypes } from '../../rules/contract.ts';
import { playGame, recordGame, type Players, type PlayOptions } from './play-game.ts';
import { tallyOf, type Tally } from './tally.ts';

export interface SalvageSeries extends Series<SalvageTypes> {
  readonly players: Players;
  /** The north edge passes from side to side every two games, and is not chosen. */
  readonly alternateEdges?: boolean;
}

function fixture(
  series: SalvageSeries,
  game: number,
): { players: Players; swapped: boolean; options: PlayOptions } {
  const options: PlayOptions = series.alternateEdges ? { north: game % 4 < 2 ? 'rust' : 'cobalt' } : {};
  return { ...pairing(series, game), options };
}

/** Plays one game of a series, counting from 0. Add the tallies up with `mergeTallies`. */
export function playSeriesGame(series: SalvageSeries, game: number): Tally {
  const { players, swapped, options } = fixture(series, game);
  return tallyOf(playGame(series.scenario, players, series.seed + game, options), swapped);
}

export function recordSeriesGame(
  series: SalvageSeries,
  game: number,
): { tally: Tally; record: SalvageRecord } {
  const { players, swapped, options } = fixture(series, game);
  const { result, record } = recordGame(series.scenario, players, series.seed + game, options);
  return { tally: tallyOf(result, swapped), record };
}
