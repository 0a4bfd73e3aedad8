import { expose } from 'comlink';
import { GAMES } from '../games/index.ts';
import { WorkerApi } from '../store/worker-api.ts';

expose(new WorkerApi(GAMES));
