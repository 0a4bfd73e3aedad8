import { computerApi, type ComputerApi } from '../../../match/computer-api.ts';
import { hintFor as suggest } from '../ai/hint.ts';
import { nextOrders as decide, PLAYER_NAMES, type PlayerName } from '../ai/players.ts';
import { playGame as play, recordGame as record, type GameResult } from '../ai/simulate/play-game.ts';
import { SCORING, type Tally } from '../ai/simulate/report.ts';
import { SIMULATOR } from '../ai/simulate/simulator.ts';
import type { HelltankTypes } from '../rules/contract.ts';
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
}: ComputerApi<HelltankTypes, PlayerName, GameResult, Tally> = computerApi<
  HelltankTypes,
  PlayerName,
  GameResult,
  Tally
>({ readyState, readyScenario }, PLAYER_NAMES, {
  nextOrders: decide,
  hintFor: suggest,
  playGame: play,
  recordGame: record,
  playSeriesGame: (series, game) => SIMULATOR.play(series, game),
  EMPTY_TALLY: SCORING.empty,
  tallyOf: SCORING.tallyOf,
});

export type { Summary } from '../../../match/computer-api.ts';
