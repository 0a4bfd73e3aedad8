import { fail, ok } from '../../../../core/result.ts';
import type { Series, Simulator } from '../../../../core/simulator.ts';
import { listOf } from '../../../../core/text.ts';
import { seriesPlay } from '../../../../match/simulate/computer-games.ts';
import { STANDARD_SCENARIOS } from '../../content/scenarios.ts';
import { HELLTANK_RULES, type HelltankTypes } from '../../rules/contract.ts';
import { PLAYER_NAMES } from '../players.ts';
import { playGame, type Players } from './play-game.ts';
import { SCORING, type Tally } from './report.ts';

export interface HelltankSeries extends Series<HelltankTypes> {
  readonly players: Players;
}

export const SIMULATOR: Simulator<HelltankTypes, HelltankSeries, Tally> = {
  players: PLAYER_NAMES,
  scenarios: Object.values(STANDARD_SCENARIOS),
  defaultScenario: 'delaying-action',
  flags: { period: { value: 'LETTER', help: 'A to G (default: the scenario’s own)' } },
  withFlags(series, { period: asked }) {
    const { scenario } = series;
    const players = series.players as Players;
    if (typeof asked !== 'string') return ok({ ...series, players });
    const periods = scenario.position ? [scenario.period] : scenario.periods;
    const period = periods.find((each) => each === asked.trim().toUpperCase());
    return period
      ? ok({ ...series, players, scenario: { ...scenario, period } })
      : fail({ code: 'no-period', message: `For this scenario, --period takes ${listOf(periods, 'or')}.` });
  },
  ...seriesPlay(HELLTANK_RULES, playGame, SCORING.tallyOf),
  textReport: (series, tally) => SCORING.textReport(series, tally, [`Period ${series.scenario.period}`]),
  jsonReport: (series, tally) => SCORING.jsonReport(series, tally, { period: series.scenario.period }),
  balance: SCORING.balance,
};
