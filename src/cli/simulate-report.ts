import { SIDE_NAMES, SIDES } from '../core/sides.ts';
import { capital, count } from '../core/text.ts';
import type { Series } from '../games/salvage-wars/ai/simulate/series.ts';
import { summarize, type Rate, type Tally } from '../games/salvage-wars/ai/simulate/tally.ts';
import { printable } from './read-path.ts';

const ENDINGS: Readonly<Record<keyof Tally['endings'], string>> = {
  destroyed: 'with a BCPC destroyed',
  time: 'on time',
  exhausted: 'with nothing left on either side',
  conceded: 'conceded',
  unfinished: 'given up unfinished',
};

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

const row = (label: string, wins: number, { rate, low, high }: Rate): string =>
  `${label.padEnd(18)}${String(wins).padStart(7)}${percent(rate).padStart(9)}   ${percent(low)} to ${percent(high)}`;

export function textReport(
  { scenario, players, seed, swapSides, alternateEdges }: Series,
  tally: Tally,
): string {
  const { rates, playerRates, meanTurns, meanSalvaged } = summarize(tally);
  const terms = [
    `${count(tally.games, 'game')} from seed ${seed}`,
    swapSides && 'sides swapped',
    alternateEdges && 'edges in turn',
  ];
  const endings = Object.entries(ENDINGS)
    .map(([ending, words]) => ({ games: tally.endings[ending as keyof typeof ENDINGS], words }))
    .filter(({ games }) => games > 0);
  const byPlayer = swapSides && players.rust !== players.cobalt ? SIDES : [];
  return [
    `${printable(scenario.name)}: ${players.rust} against ${players.cobalt}, ${terms.filter(Boolean).join(', ')}`,
    '',
    `${'Wins'.padStart(25)}${'Rate'.padStart(9)}   95% interval`,
    ...byPlayer.map((side) => row(capital(players[side]), tally.playerWins[side], playerRates[side])),
    ...SIDES.map((side) =>
      row(SIDE_NAMES[side] + (swapSides ? '' : ` (${players[side]})`), tally.wins[side], rates[side]),
    ),
    row('First player', tally.firstPlayerWins, rates.firstPlayer),
    row('North edge', tally.northWins, rates.north),
    '',
    `Draws: ${tally.wins.draw}, each counted as half a win in the rates`,
    `Endings: ${endings.map(({ games, words }) => `${games} ${words} (${percent(games / tally.games)})`).join(', ')}`,
    `Length: ${meanTurns.toFixed(1)} turns on average`,
    `RPs salvaged in a game: ${SIDES.map((side) => `${SIDE_NAMES[side]} ${meanSalvaged[side].toFixed(1)}`).join(', ')}`,
  ].join('\n');
}

/** Other programs read these fields: add to them, and never rename one. */
export function jsonReport(
  { scenario, players, seed, swapSides = false, alternateEdges = false }: Series,
  tally: Tally,
): string {
  const { games, wins, playerWins, firstPlayerWins, northWins, endings } = tally;
  const { rates, playerRates, meanTurns, meanSalvaged } = summarize(tally);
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
  };
  return JSON.stringify(report, null, 2);
}
