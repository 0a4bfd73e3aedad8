import { parentPort, workerData } from 'node:worker_threads';
import { playBatchGame, type Batch } from './simulate-game.ts';

parentPort?.on('message', (game: number) =>
  parentPort?.postMessage(playBatchGame(workerData as Batch, game)),
);
