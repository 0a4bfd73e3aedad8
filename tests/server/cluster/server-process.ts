import { expose } from 'comlink';
import { GAMES } from '../../../src/games/index.ts';
import { startHost } from '../../../src/server/host.ts';
import { endpointOf } from './ipc.ts';
import { NEXT_GAMES } from './next-release.ts';

// A real server, with a clock and a few faults that its test controls.
const { storage, sweepMs, next, now } = JSON.parse(process.argv[2]);
const clock = { now };
const host = await startHost((_request, response) => response.end('The page'), 0, '127.0.0.1', {
  catalog: async () => (next ? NEXT_GAMES : GAMES),
  storage,
  sweepMs,
  limits: { requestsInTwoSeconds: Infinity },
  log: (line) => process.env.DEBUG_SERVER && console.log(line),
  now: () => clock.now,
  mayPushTo: ({ hostname }) => hostname === '127.0.0.1',
});
const online = await host.online();
if (!online.ok) throw new Error(online.error.message);
const { hub } = online.value;
const append = hub.games.append.bind(hub.games);
const announce = hub.database.announce.bind(hub.database);

const controls = {
  setClock: (time) => void (clock.now = time),
  sweep: () => hub.watched.sweep(),
  tidy: () => hub.tidy(),
  idle: () => hub.idle(),
  loseAnnouncements: (lose) => void (hub.database.announce = lose ? () => {} : announce),
  steps: (game) => hub.games.stepsAfter(game, 0),
  async insert(rows) {
    for (const [table, values] of Object.entries(rows))
      await hub.database.queries.insertInto(table).values(values).execute();
  },
  dieAtNextCommit(when) {
    hub.games.append = async (row) => {
      if (when === 'after') await append(row);
      process.kill(process.pid, 'SIGKILL');
      return new Promise(() => {});
    };
  },
};
expose(controls, endpointOf(process));
process.on('disconnect', () => process.exit());
process.send({ port: Number(new URL(host.local).port) });
