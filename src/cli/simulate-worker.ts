import { parentPort, workerData } from 'node:worker_threads';
import { playBatchGame, type Batch } from './simulate-game.ts';

parentPort?.on('message', async (game: number) =>
  parentPort?.postMessage(await playBatchGame(workerData as Batch, game)),
);
