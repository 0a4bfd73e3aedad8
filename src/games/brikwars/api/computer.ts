import { computerApi, type ComputerApi } from '../../../match/computer-api.ts';
import { hintFor as suggest, nextOrders as decide, PLAYER_NAMES, type PlayerName } from '../ai/players.ts';
import { playGame as play, recordGame as record, type GameResult } from '../ai/simulate/play-game.ts';
import { NO_GAMES, tallyOf as tallyGame, type Tally } from '../ai/simulate/report.ts';
import { SIMULATOR } from '../ai/simulate/simulator.ts';
import type { BrikWarsTypes } from '../rules/contract.ts';
import { readyScenario, readyState } from './shared.ts';

export const {
  nextOrders,
  hintFor,
  playGame,
  recordGame,
  playSeriesGame,
  EMPTY_TALLY,
  tallyOf,
  mergeTallies,
  summarize,
}: ComputerApi<BrikWarsTypes, PlayerName, GameResult, Tally> = computerApi<
  BrikWarsTypes,
  PlayerName,
  GameResult,
  Tally
>({ readyState, readyScenario }, PLAYER_NAMES, {
  nextOrders: decide,
  hintFor: suggest,
  playGame: play,
  recordGame: record,
  playSeriesGame: (series, game) => SIMULATOR.play(series, game),
  EMPTY_TALLY: NO_GAMES,
  tallyOf: tallyGame,
});

export type { Summary } from '../../../match/computer-api.ts';
