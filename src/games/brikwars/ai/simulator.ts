import { ok } from '../../../core/result.ts';
import { bySide, SIDE_NAMES } from '../../../core/sides.ts';
import type { Series, Simulator, WinTally } from '../../../core/simulator.ts';
import { textWithinLimits } from '../../../match/game-size.ts';
import { startRecord, type Entry } from '../../../match/record.ts';
import { playOut } from '../../../match/simulate/play-out.ts';
import { pairing, winTally } from '../../../match/simulate/tally.ts';
import { winTable } from '../../../match/simulate/win-table.ts';
import { OPPONENTS } from '../content/opponents.ts';
import { QUICK_START, STANDARD_SCENARIOS } from '../content/scenarios.ts';
import { BRIKWARS_RULES, type BrikWarsTypes } from '../rules/contract.ts';
import { COMPUTER } from './computer.ts';

function play(series: Series<BrikWarsTypes>, game: number, entries?: Entry<BrikWarsTypes>[]): WinTally {
  const { players, swapped } = pairing(series, game);
  const { outcome } = playOut(BRIKWARS_RULES, series.scenario, series.seed + game, {
    decide: (view, side, seed) => COMPUTER.nextOrders(view, players[side], seed),
    onEntry: (entry) => entries?.push(entry),
  });
  return winTally(outcome?.winner ?? null, swapped);
}

export const SIMULATOR: Simulator<BrikWarsTypes> = {
  players: OPPONENTS.map(({ id }) => id),
  scenarios: Object.values(STANDARD_SCENARIOS),
  defaultScenario: QUICK_START.id,
  flags: {},
  withFlags: (series) => ok(series),
  play: (series, game) => play(series, game),
  playAndWrite(series, game) {
    const { scenario, seed } = series;
    const entries: Entry<BrikWarsTypes>[] = [];
    const tally = play(series, game, entries);
    const name = `${scenario.name}, seed ${seed + game}`;
    const players = bySide((side) => ({
      name: SIDE_NAMES[side],
      control: pairing(series, game).players[side],
    }));
    const record = startRecord(BRIKWARS_RULES, scenario, seed + game, { name, players, screen: 'shared' });
    return { tally, name, file: textWithinLimits(BRIKWARS_RULES, { ...record, entries }) };
  },
  textReport: (series, tally) => winTable(series, tally).join('\n'),
  jsonReport: ({ scenario, players, seed }, tally) =>
    JSON.stringify({ scenario: scenario.id, players, seed, ...tally }),
  balance: () => ({ rates: {}, note: '' }),
};
