import { rateOf, type Rate } from '../../../../core/rate.ts';
import { bySide, SIDE_NAMES, SIDES, type Side } from '../../../../core/sides.ts';
import type { Series, Simulator, WinTally } from '../../../../core/simulator.ts';
import { winRate, winTally } from '../../../../match/simulate/tally.ts';
import { percent, winTable } from '../../../../match/simulate/win-table.ts';
import type { HelltankTypes } from '../../rules/contract.ts';
import type { GameResult } from './play-game.ts';

type Ending = GameResult['ending'];

export interface Tally extends WinTally {
  readonly endings: Readonly<Record<Ending, number>>;
  readonly turns: number;
  readonly points: Readonly<Record<Side, number>>;
}

const ENDINGS: Readonly<Record<Ending, string>> = {
  time: 'on time',
  eliminated: 'with a side off the map',
  escaped: 'with the Helltank through',
  stopped: 'with the Helltank stopped',
  conceded: 'conceded',
  unfinished: 'given up unfinished',
};

/** `swapped` says that the players had changed sides for this game. */
export const tallyOf = ({ winner, ending, turns, points }: GameResult, swapped = false): Tally => ({
  ...winTally(winner, swapped),
  endings: { time: 0, eliminated: 0, escaped: 0, stopped: 0, conceded: 0, unfinished: 0, [ending]: 1 },
  turns,
  points,
});

const mean = ({ games }: Tally, total: number): number => (games > 0 ? total / games : 0);

const pointsText = (tally: Tally): string =>
  SIDES.map((side) => `${SIDE_NAMES[side]} ${mean(tally, tally.points[side]).toFixed(1)}`).join(', ');

export function textReport(series: Series<HelltankTypes>, tally: Tally): string {
  const endings = (Object.keys(ENDINGS) as Ending[])
    .filter((ending) => tally.endings[ending] > 0)
    .map(
      (ending) =>
        `${tally.endings[ending]} ${ENDINGS[ending]} (${percent(mean(tally, tally.endings[ending]))})`,
    );
  return [
    ...winTable(series, tally, [`Period ${series.scenario.period}`]),
    `Endings: ${endings.join(', ')}`,
    `Length: ${mean(tally, tally.turns).toFixed(1)} turns on average`,
    `VPs in a game: ${pointsText(tally)}`,
  ].join('\n');
}

export function jsonReport(
  { scenario, players, seed, swapSides = false }: Series<HelltankTypes>,
  tally: Tally,
): string {
  const { games, wins, playerWins, endings } = tally;
  const report = {
    scenario: scenario.id,
    period: scenario.period,
    seed,
    swapSides,
    games,
    wins,
    players: SIDES.map((side) => ({
      player: players[side],
      wins: playerWins[side],
      ...winRate(tally, playerWins[side]),
    })),
    rates: bySide((side): Rate => winRate(tally, wins[side])),
    endings,
    meanTurns: mean(tally, tally.turns),
    meanPoints: bySide((side) => mean(tally, tally.points[side])),
  };
  return JSON.stringify(report, null, 2);
}

export const balance = (tally: Tally): ReturnType<Simulator['balance']> => ({
  rates: { 'The game is drawn': rateOf(tally.wins.draw, tally.games) },
  note: `On average a game ended on turn ${mean(tally, tally.turns).toFixed(1)}, and the VPs were: ${pointsText(tally)}.`,
});
