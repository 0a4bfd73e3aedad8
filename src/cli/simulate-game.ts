import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadKnown } from '../core/catalog.ts';
import type { Series, WinTally } from '../core/simulator.ts';
import { slugOf } from '../files/write.ts';
import { GAMES } from '../games/index.ts';

/** All that a thread needs to play any game of a run. */
export interface Batch {
  readonly series: Series;
  /** The folder in which each game is saved. */
  readonly save: string | null;
}

export interface Played {
  readonly tally: WinTally;
  /** Why the game was not saved, if it was to be. */
  readonly unsaved?: string;
}

export async function playBatchGame({ series, save }: Batch, game: number): Promise<Played> {
  const simulator = await (await loadKnown(GAMES, series.scenario.format)).simulator();
  if (save === null) return { tally: simulator.play(series, game) };
  const { tally, name, file } = simulator.playAndWrite(series, game);
  if (!file.ok) return { tally, unsaved: `“${name}” was not saved. ${file.error.message}` };
  writeFileSync(
    join(save, `${slugOf(series.scenario.id) || 'scenario'}-${slugOf(name)}.game.json`),
    file.value,
  );
  return { tally };
}
