import { expect, test } from 'vitest';
import { rateOf } from '../../../../src/core/rate.ts';
import {
  playGame,
  recordGame,
  type GameResult,
} from '../../../../src/games/salvage-wars/ai/simulate/play-game.ts';
import { jsonReport, textReport } from '../../../../src/games/salvage-wars/ai/simulate/report.ts';
import { playSeriesGame, recordSeriesGame } from '../../../../src/games/salvage-wars/ai/simulate/series.ts';
import {
  EMPTY_TALLY,
  mergeTallies,
  summarize,
  tallyOf,
} from '../../../../src/games/salvage-wars/ai/simulate/tally.ts';
import { historyOf } from '../../../../src/games/salvage-wars/files/record.ts';
import { STANDARD_SCENARIOS } from '../../../../src/index.ts';

const { learning } = STANDARD_SCENARIOS;

test('a seed gives the same game again, and its record replays to the same end', () => {
  const players = { rust: 'easy', cobalt: 'rush' } as const;
  const { result, record } = recordGame(learning, players, 3);
  expect(playGame(learning, players, 3)).toEqual(result);
  const history = historyOf(record);
  const { outcome, turn, salvaged } = history.at(history.length).state;
  expect(result).toMatchObject({ winner: outcome!.winner, ending: outcome!.reason, turns: turn, salvaged });
});

test('a series swaps sides and edges in turn, and credits each player with its own wins', () => {
  const series = {
    scenario: learning,
    players: { rust: 'rush', cobalt: 'random' },
    seed: 1,
    swapSides: true,
    alternateEdges: true,
  } as const;
  const games = [0, 1, 2, 3].map((game) => recordSeriesGame(series, game));
  const seats = games.map(
    ({ record }) => `${record.players.rust.name} ${historyOf(record).at(record.entries.length).state.north}`,
  );
  expect(seats).toEqual([
    'Computer (rush) rust',
    'Computer (random) rust',
    'Computer (rush) cobalt',
    'Computer (random) cobalt',
  ]);
  expect(games.map(({ tally }) => tally).reduce(mergeTallies)).toMatchObject({
    wins: { rust: 2, cobalt: 2, draw: 0 },
    playerWins: { rust: 4, cobalt: 0 },
    northWins: 2,
  });
  expect(playSeriesGame(series, 2)).toEqual(games[2].tally);
});

test.each([
  [81, 263, 0.2553, 0.3662],
  [0, 20, 0, 0.1611],
  [29, 29, 0.883, 1],
])('Wilson’s interval for %i in %i', (successes, trials, low, high) => {
  expect(rateOf(successes, trials)).toEqual({
    rate: successes / trials,
    low: expect.closeTo(low, 3),
    high: expect.closeTo(high, 3),
  });
});

test('a summary counts a draw as half, and averages length and salvage', () => {
  const won: GameResult = {
    winner: 'rust',
    ending: 'destroyed',
    turns: 10,
    first: 'cobalt',
    north: 'rust',
    salvaged: { rust: 4, cobalt: 0 },
  };
  const drawn: GameResult = { ...won, winner: null, ending: 'time', turns: 30 };
  const { rates, meanTurns, meanSalvaged } = summarize(mergeTallies(tallyOf(won), tallyOf(drawn)));
  expect(Object.fromEntries(Object.entries(rates).map(([key, { rate }]) => [key, rate]))).toEqual({
    rust: 0.75,
    cobalt: 0.25,
    firstPlayer: 0.25,
    north: 0.75,
    destroyed: 0.5,
  });
  expect([meanTurns, meanSalvaged]).toEqual([20, { rust: 4, cobalt: 0 }]);
  expect(summarize(EMPTY_TALLY)).toMatchObject({ meanTurns: 0, rates: { rust: { low: 0, high: 1 } } });
});

test('the turns with an attack and the longest lull are those of the record', () => {
  const { result, record } = recordGame(
    { ...learning, lastTurn: 15 },
    { rust: 'normal', cobalt: 'turtle' },
    2,
  );
  const marks = Array(result.turns).fill('-');
  let turn = 0;
  for (const event of record.entries.flatMap(({ events }) => events)) {
    if (event.type === 'TurnBegan') turn = event.turn;
    if (event.type === 'Attacked' && event.by === 'boppers') marks[turn - 1] = '!';
  }
  const lulls = marks.join('').split('!');
  const [attackTurns, longestLull] = [lulls.length - 1, Math.max(...lulls.map(({ length }) => length))];
  expect(Math.min(attackTurns, longestLull)).toBeGreaterThan(0);
  expect(result.fighting).toEqual({ turns: result.turns, attackTurns, longestLull });
  const quiet = { ...result, fighting: { turns: 5, attackTurns: 0, longestLull: 5 } };
  expect(summarize(mergeTallies(tallyOf(result), tallyOf(quiet)))).toMatchObject({
    attackShare: attackTurns / (result.turns + 5),
    meanLongestLull: (longestLull + 5) / 2,
  });
});

test('both reports give the turns with an attack and the longest lull', () => {
  const players = { rust: 'turtle', cobalt: 'turtle' } as const;
  const series = { scenario: { ...learning, lastTurn: 1 }, players, seed: 1 };
  const tally = { ...playSeriesGame(series, 0), fighting: { turns: 20, attackTurns: 13, longestLull: 4 } };
  expect(textReport(series, tally)).toContain(
    'BOPPERs attack in 65.0% of turns, and the longest lull averages 4.0 turns',
  );
  expect(JSON.parse(jsonReport(series, tally))).toMatchObject({ attackShare: 0.65, meanLongestLull: 4 });
});
