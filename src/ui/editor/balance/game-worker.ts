import { expose } from 'comlink';
import { playSeriesGame, type Series } from '../../../games/salvage-wars/ai/simulate/series.ts';
import type { Tally } from '../../../games/salvage-wars/ai/simulate/tally.ts';

let series: Series;

const simulator = {
  /** Once for all games, since what is worked out about a map is cached by its identity. */
  load: (given: Series): void => void (series = given),
  play: (game: number): Tally => playSeriesGame(series, game),
};

export type Simulator = typeof simulator;

expose(simulator);
