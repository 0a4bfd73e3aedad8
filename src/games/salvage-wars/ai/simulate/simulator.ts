import { fail, ok } from '../../../../core/result.ts';
import type { Simulator } from '../../../../core/simulator.ts';
import { textWithinLimits } from '../../../../match/game-size.ts';
import { BUILT_IN_SCENARIOS } from '../../content/original/index.ts';
import { SALVAGE_RULES, type SalvageTypes } from '../../rules/contract.ts';
import { PLAYER_NAMES } from '../player-names.ts';
import type { Players } from './play-game.ts';
import { balance, jsonReport, textReport } from './report.ts';
import { playSeriesGame, recordSeriesGame, type SalvageSeries } from './series.ts';
import type { Tally } from './tally.ts';

export const SIMULATOR: Simulator<SalvageTypes, SalvageSeries, Tally> = {
  players: PLAYER_NAMES,
  scenarios: BUILT_IN_SCENARIOS,
  defaultScenario: 'basic',
  flags: { 'alternate-edges': { help: 'the sides take the north edge in turn, and do not choose' } },
  withFlags(series, flags) {
    const alternateEdges = flags['alternate-edges'] === true;
    const { north, position } = series.scenario;
    return alternateEdges && (north !== null || position !== null)
      ? fail({
          code: 'fixed-edges',
          message: 'This scenario fixes where the sides start, so leave out --alternate-edges.',
        })
      : ok({ ...series, players: series.players as Players, alternateEdges });
  },
  play: playSeriesGame,
  playAndWrite(series, game) {
    const { tally, record } = recordSeriesGame(series, game);
    return { tally, name: record.name, file: textWithinLimits(SALVAGE_RULES, record) };
  },
  textReport,
  jsonReport,
  balance,
};
