import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { slugOf } from '../files/write.ts';
import { playSeriesGame, recordSeriesGame, type Series } from '../games/salvage-wars/ai/simulate/series.ts';
import type { Tally } from '../games/salvage-wars/ai/simulate/tally.ts';
import { writeGame } from '../games/salvage-wars/files/write.ts';

/** All that a thread needs to play any game of a run. */
export interface Batch {
  readonly series: Series;
  /** The folder in which each game is saved. */
  readonly save: string | null;
}

export function playBatchGame({ series, save }: Batch, game: number): Tally {
  if (save === null) return playSeriesGame(series, game);
  const { tally, record } = recordSeriesGame(series, game);
  const name = `${slugOf(series.scenario.id) || 'scenario'}-${slugOf(record.name)}.game.json`;
  writeFileSync(join(save, name), writeGame(record));
  return tally;
}
