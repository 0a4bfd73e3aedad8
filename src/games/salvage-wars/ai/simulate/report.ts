import { SIDE_NAMES, SIDES } from '../../../../core/sides.ts';
import type { Simulator } from '../../../../core/simulator.ts';
import { count } from '../../../../core/text.ts';
import { percent, winTable } from '../../../../match/simulate/win-table.ts';
import type { SalvageSeries } from './series.ts';
import { summarize, type Tally } from './tally.ts';

const ENDINGS: Readonly<Record<keyof Tally['endings'], string>> = {
  destroyed: 'with a BCPC destroyed',
  time: 'on time',
  exhausted: 'with nothing left on either side',
  conceded: 'conceded',
  unfinished: 'given up unfinished',
};

export function textReport(series: SalvageSeries, tally: Tally): string {
  const { meanTurns, meanSalvaged, attackShare, meanLongestLull } = summarize(tally);
  const endings = Object.entries(ENDINGS)
    .map(([ending, words]) => ({ games: tally.endings[ending as keyof typeof ENDINGS], words }))
    .filter(({ games }) => games > 0);
  const others = { 'First player': tally.firstPlayerWins, 'North edge': tally.northWins };
  return [
    ...winTable(series, tally, series.alternateEdges ? ['edges in turn'] : [], others),
    `Endings: ${endings.map(({ games, words }) => `${games} ${words} (${percent(games / tally.games)})`).join(', ')}`,
    `Length: ${meanTurns.toFixed(1)} turns on average`,
    `Fighting: BOPPERs attack in ${percent(attackShare)} of turns, and the longest lull averages ${meanLongestLull.toFixed(1)} turns`,
    `RPs salvaged in a game: ${SIDES.map((side) => `${SIDE_NAMES[side]} ${meanSalvaged[side].toFixed(1)}`).join(', ')}`,
  ].join('\n');
}

export function jsonReport(
  { scenario, players, seed, swapSides = false, alternateEdges = false }: SalvageSeries,
  tally: Tally,
): string {
  const { games, wins, playerWins, firstPlayerWins, northWins, endings } = tally;
  const { rates, playerRates, meanTurns, meanSalvaged, attackShare, meanLongestLull } = summarize(tally);
  const report = {
    scenario: scenario.id,
    seed,
    swapSides,
    alternateEdges,
    games,
    wins,
    firstPlayerWins,
    northWins,
    destroyed: endings.destroyed,
    players: SIDES.map((side) => ({ player: players[side], wins: playerWins[side], ...playerRates[side] })),
    rates,
    endings,
    meanTurns,
    meanSalvaged,
    attackShare,
    meanLongestLull,
  };
  return JSON.stringify(report, null, 2);
}

export function balance(tally: Tally): ReturnType<Simulator['balance']> {
  const { rates, meanTurns, meanSalvaged } = summarize(tally);
  const salvage = SIDES.map((side) => `${SIDE_NAMES[side]} ${meanSalvaged[side].toFixed(1)}`).join(', ');
  const { unfinished } = tally.endings;
  const dragged = unfinished > 0 ? ` ${count(unfinished, 'game')} dragged on and counted as drawn.` : '';
  return {
    rates: {
      'First player wins': rates.firstPlayer,
      'North edge wins': rates.north,
      'A BCPC is destroyed': rates.destroyed,
    },
    note: `On average a game ended on turn ${meanTurns.toFixed(1)}, and the RPs salvaged were: ${salvage}.${dragged}`,
  };
}
