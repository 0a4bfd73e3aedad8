import type { Rate } from '../../core/rate.ts';
import { SIDE_NAMES, SIDES } from '../../core/sides.ts';
import type { Series, WinTally } from '../../core/simulator.ts';
import { capital, count } from '../../core/text.ts';
import { winRate } from './tally.ts';

export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

const row = (label: string, wins: number, { rate, low, high }: Rate): string =>
  `${label.padEnd(18)}${String(wins).padStart(7)}${percent(rate).padStart(9)}   ${percent(low)} to ${percent(high)}`;

/** The heading of a text report, and its table of wins. `terms` and `more` are the game's own. */
export function winTable(
  { scenario, players, seed, swapSides }: Series,
  tally: WinTally,
  terms: readonly string[] = [],
  more: Readonly<Record<string, number>> = {},
): string[] {
  const byPlayer = swapSides && players.rust !== players.cobalt ? SIDES : [];
  const rows = [
    ...byPlayer.map((side) => [capital(players[side]), tally.playerWins[side]] as const),
    ...SIDES.map(
      (side) => [SIDE_NAMES[side] + (swapSides ? '' : ` (${players[side]})`), tally.wins[side]] as const,
    ),
    ...Object.entries(more),
  ];
  const all = [
    `${count(tally.games, 'game')} from seed ${seed}`,
    ...(swapSides ? ['sides swapped'] : []),
    ...terms,
  ];
  return [
    `${scenario.name.replaceAll('\n', ' ')}: ${players.rust} against ${players.cobalt}, ${all.join(', ')}`,
    '',
    `${'Wins'.padStart(25)}${'Rate'.padStart(9)}   95% interval`,
    ...rows.map(([label, wins]) => row(label, wins, winRate(tally, wins))),
    '',
    `Draws: ${tally.wins.draw}, each counted as half a win in the rates`,
  ];
}
