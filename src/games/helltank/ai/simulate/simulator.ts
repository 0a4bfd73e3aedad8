import { fail, ok } from '../../../../core/result.ts';
import type { Series, Simulator } from '../../../../core/simulator.ts';
import { listOf } from '../../../../core/text.ts';
import { textWithinLimits } from '../../../../match/game-size.ts';
import { pairing } from '../../../../match/simulate/tally.ts';
import { STANDARD_SCENARIOS } from '../../content/scenarios.ts';
import { HELLTANK_RULES, type HelltankTypes } from '../../rules/contract.ts';
import { PLAYER_NAMES } from '../players.ts';
import { playGame, recordGame, type Players } from './play-game.ts';
import { balance, jsonReport, tallyOf, textReport, type Tally } from './report.ts';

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
  play(series, game) {
    const { players, swapped } = pairing(series, game);
    return tallyOf(playGame(series.scenario, players, series.seed + game), swapped);
  },
  playAndWrite(series, game) {
    const { players, swapped } = pairing(series, game);
    const { result, record } = recordGame(series.scenario, players, series.seed + game);
    return {
      tally: tallyOf(result, swapped),
      name: record.name,
      file: textWithinLimits(HELLTANK_RULES, record),
    };
  },
  textReport,
  jsonReport,
  balance,
};
