import { rateOf, type Rate } from '../../core/rate.ts';
import { bySide, SIDE_NAMES, SIDES, type Side } from '../../core/sides.ts';
import type { Series, Simulator, WinTally } from '../../core/simulator.ts';
import { capital } from '../../core/text.ts';
import { winRate, winTally } from './tally.ts';
import { percent, winTable } from './win-table.ts';

/** How one computer game went, in a game that counts points. */
export interface ScoredResult<Ending extends string = string> {
  /** Null for a draw. */
  readonly winner: Side | null;
  readonly ending: Ending;
  readonly turns: number;
  readonly points: Readonly<Record<Side, number>>;
}

export interface ScoredTally<Ending extends string = string> extends WinTally {
  readonly endings: Readonly<Record<Ending, number>>;
  readonly turns: number;
  readonly points: Readonly<Record<Side, number>>;
}

export interface Scoring<Ending extends string> {
  readonly empty: ScoredTally<Ending>;
  /** `swapped` says that the players had changed sides for this game. */
  readonly tallyOf: (result: ScoredResult<Ending>, swapped?: boolean) => ScoredTally<Ending>;
  /** `terms` are the game's own, such as a Period. */
  readonly textReport: (series: Series, tally: ScoredTally<Ending>, terms?: readonly string[]) => string;
  readonly jsonReport: (series: Series, tally: ScoredTally<Ending>, terms?: object) => string;
  readonly balance: (tally: ScoredTally<Ending>) => ReturnType<Simulator['balance']>;
}

const mean = ({ games }: WinTally, total: number): number => (games > 0 ? total / games : 0);

const pointsText = (tally: ScoredTally): string =>
  SIDES.map((side) => `${SIDE_NAMES[side]} ${mean(tally, tally.points[side]).toFixed(1)}`).join(', ');

/** The tallies and reports of a game, from its words for each ending and for its points. */
export function scoring<Ending extends string>(
  words: Readonly<Record<Ending, string>>,
  points: string,
): Scoring<Ending> {
  const endings = Object.keys(words) as Ending[];
  const none = Object.fromEntries(endings.map((ending) => [ending, 0])) as Record<Ending, number>;
  return {
    empty: {
      games: 0,
      wins: { rust: 0, cobalt: 0, draw: 0 },
      playerWins: bySide(() => 0),
      endings: none,
      turns: 0,
      points: bySide(() => 0),
    },
    tallyOf: (result, swapped = false) => ({
      ...winTally(result.winner, swapped),
      endings: { ...none, [result.ending]: 1 },
      turns: result.turns,
      points: result.points,
    }),
    textReport(series, tally, terms) {
      const counts = endings
        .filter((ending) => tally.endings[ending] > 0)
        .map(
          (ending) =>
            `${tally.endings[ending]} ${words[ending]} (${percent(mean(tally, tally.endings[ending]))})`,
        );
      return [
        ...winTable(series, tally, terms),
        `Endings: ${counts.join(', ')}`,
        `Length: ${mean(tally, tally.turns).toFixed(1)} turns on average`,
        `${capital(points)} in a game: ${pointsText(tally)}`,
      ].join('\n');
    },
    jsonReport({ scenario, players, seed, swapSides = false }, tally, terms) {
      const { games, wins, playerWins } = tally;
      const report = {
        scenario: scenario.id,
        ...terms,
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
        endings: tally.endings,
        meanTurns: mean(tally, tally.turns),
        meanPoints: bySide((side) => mean(tally, tally.points[side])),
      };
      return JSON.stringify(report, null, 2);
    },
    balance: (tally) => ({
      rates: { 'The game is drawn': rateOf(tally.wins.draw, tally.games) },
      note: `On average a game ended on turn ${mean(tally, tally.turns).toFixed(1)}, and the ${points} were: ${pointsText(tally)}.`,
    }),
  };
}
