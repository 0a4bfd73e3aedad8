import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { wrap } from 'comlink';
import { endpointOf } from './ipc.ts';
import { startPostgres } from './postgres.ts';
import { startRelay } from './relay.ts';

/** One server process, behind a relay that keeps its address. */
async function startServer(script: string, settings: () => object) {
  let child;
  let port;
  const server = {
    ...(await startRelay(() => port)),
    control: null,
    exited: Promise.resolve([]),
    async start(extra = {}) {
      child = fork(script, [JSON.stringify({ ...settings(), ...extra })], { execArgv: [] });
      server.exited = once(child, 'exit');
      const ended = server.exited.then(() => [null]);
      const [ready] = await Promise.race([once(child, 'message'), ended]);
      if (!ready) throw new Error('The server ended before it was ready.');
      port = ready.port;
      server.control = wrap(endpointOf(child));
    },
    async kill() {
      child.kill('SIGKILL');
      await server.exited;
    },
    restart: (extra?) => server.kill().then(() => server.start(extra)),
  };
  await server.start();
  return server;
}

/** Two processes that start at once on one new database. With PostgreSQL they sweep only when a test says so. */
export async function startCluster(kind: 'SQLite' | 'PostgreSQL', script: string) {
  const postgres = kind === 'PostgreSQL' ? await startPostgres() : null;
  const folder = mkdtempSync(join(tmpdir(), 'salvage-wars-'));
  let now = Date.UTC(2030, 0, 1);
  const settings = () =>
    postgres
      ? { storage: { url: postgres.url }, sweepMs: 2 ** 30, now }
      : { storage: { folder }, sweepMs: 50, now };
  const servers = await Promise.all([1, 2].map(() => startServer(script, settings)));
  const each = (work) => Promise.all(servers.map(({ control }) => work(control)));
  return {
    servers,
    postgres,
    each,
    now: () => now,
    async passTime(ms: number) {
      now += ms;
      await each((control) => control.setClock(now));
    },
    async stop() {
      for (const server of servers) server.close();
      await Promise.all(servers.map((server) => server.kill()));
      await postgres?.remove();
      rmSync(folder, { recursive: true });
    },
  };
}
