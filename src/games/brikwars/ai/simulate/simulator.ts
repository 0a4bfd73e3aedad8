import { fail, ok } from '../../../../core/result.ts';
import { bySide, SIDE_NAMES, SIDES } from '../../../../core/sides.ts';
import type { Armies, Simulator } from '../../../../core/simulator.ts';
import { seriesPlay, type PlayerSeries } from '../../../../match/simulate/computer-games.ts';
import { ARMIES } from '../../content/armies.ts';
import { arenaScenario, QUICK_START, STANDARD_SCENARIOS } from '../../content/scenarios.ts';
import { problemsOf } from '../../files/problems/problems.ts';
import { BRIKWARS_RULES, type BrikWarsTypes } from '../../rules/contract.ts';
import type { Army } from '../../rules/design/army.ts';
import { PLAYER_NAMES, type PlayerName } from '../players.ts';
import { playGame, type Players } from './play-game.ts';
import { SCORING, tallyOf, type Tally } from './report.ts';

export type BrikWarsSeries = PlayerSeries<BrikWarsTypes, PlayerName>;

const armies: Armies<BrikWarsTypes> = {
  builtIn: ARMIES,
  enlist(given, chosen) {
    if (given.position)
      return fail({ code: 'position', message: 'A prepared position is played with its own armies.' });
    const scenario = { ...given, armies: { ...given.armies, ...(chosen as Partial<Record<string, Army>>) } };
    const error = problemsOf(scenario).find(({ severity }) => severity === 'error');
    return error ? fail({ code: 'bad-army', message: error.message }) : ok(scenario);
  },
};

export const SIMULATOR: Simulator<BrikWarsTypes, BrikWarsSeries, Tally> = {
  players: PLAYER_NAMES,
  scenarios: [...Object.values(STANDARD_SCENARIOS), arenaScenario(bySide(() => ARMIES['tin-parade']))],
  defaultScenario: QUICK_START.id,
  flags: {},
  armies,
  withFlags: (series) => ok({ ...series, players: series.players as Players }),
  ...seriesPlay(BRIKWARS_RULES, playGame, tallyOf),
  textReport: (series, tally) =>
    [
      SCORING.textReport(series, tally),
      `Armies: ${SIDES.map((side) => `${SIDE_NAMES[side]} has ${series.scenario.armies[side].name.replaceAll('\n', ' ')}`).join(', and ')}`,
    ].join('\n'),
  jsonReport: (series, tally) =>
    SCORING.jsonReport(series, tally, { armies: bySide((side) => series.scenario.armies[side].name) }),
  balance: SCORING.balance,
};
