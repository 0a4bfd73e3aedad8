import { expose } from 'comlink';
import { playGame, type GameResult, type Players } from '../../../ai/simulate/play-game.ts';
import { frozen } from '../../../engine/frozen.ts';
import type { Scenario } from '../../../engine/scenario.ts';

let scenario: Scenario;

const simulator = {
  /** Once for all games, since what is worked out about a map is cached by its identity. */
  load: (given: Scenario): void => void (scenario = frozen(given)),
  play: (players: Players, seed: number): GameResult => playGame(scenario, players, seed),
};

export type Simulator = typeof simulator;

expose(simulator);
