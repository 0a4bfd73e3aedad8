import { scoring, type ScoredTally, type Scoring } from '../../../../match/simulate/scored.ts';
import type { GameResult } from './play-game.ts';

export type Tally = ScoredTally<GameResult['ending']>;

export const SCORING: Scoring<GameResult['ending']> = scoring(
  {
    time: 'on time',
    eliminated: 'with a side off the map',
    escaped: 'with the Helltank through',
    stopped: 'with the Helltank stopped',
    conceded: 'conceded',
    unfinished: 'given up unfinished',
  },
  'VPs',
);
