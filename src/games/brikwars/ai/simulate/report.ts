import { scoring, type ScoredTally, type Scoring } from '../../../../match/simulate/scored.ts';
import type { GameResult } from './play-game.ts';

export type Tally = ScoredTally<GameResult['ending']> & Pick<GameResult, 'lines'>;

export const SCORING: Scoring<GameResult['ending']> = scoring(
  { wipedOut: 'with a side wiped out', time: 'on points', conceded: 'conceded' },
  'points left',
);

export const NO_GAMES: Tally = { ...SCORING.empty, lines: {} };

export const tallyOf = (result: GameResult, swapped = false): Tally => ({
  ...SCORING.tallyOf(result, swapped),
  lines: result.lines,
});
