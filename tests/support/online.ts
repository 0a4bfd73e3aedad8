import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { nextOrders } from '../../src/index.ts';
import { createGame, joinGame } from '../../src/online.ts';
import { ticketOf } from '../../src/online/links.ts';
import { PROTOCOL } from '../../src/online/protocol.ts';
import { startHost } from '../../src/server/host.ts';
import { skirmish } from './skirmish.ts';

export const DAY = 86_400_000;
export const SKIRMISH = skirmish().scenario;
export const orders = (...given) => ({ type: 'orders', orders: given });
/** In the skirmish: an order that can be undone, one that rolls, and the end of a phase. */
export const STEP = { type: 'move', unit: 'r1', path: ['1421'] };
export const DIG = { type: 'pickUp', unit: 'r3' };
export const END = { type: 'endPhase' };

export function valueOf(result) {
  if (!result.ok) throw new Error(`${result.error.code}: ${result.error.message}`);
  return result.value;
}

/** Makes a server's dice the same in each run. */
export function countingSeeds() {
  let seed = 0;
  return () => ++seed;
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'salvage-wars-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A server in this process for one test, on SQLite, with a clock that stands still until the test moves it. */
export async function hostForTest(settings = {}, address = '127.0.0.1') {
  const clock = { now: Date.UTC(2030, 0, 1) };
  const logged: string[] = [];
  const host = await startHost((_request, response) => response.end('The page'), 0, address, {
    catalog: async () => GAMES,
    storage: settings.storage ?? { folder: temporaryFolder() },
    log: (line) => logged.push(line),
    now: () => clock.now,
    ...settings,
    limits: { requestsInTwoSeconds: Infinity, ...settings.limits },
  });
  onTestFinished(() => host.close());
  return { ...host, url: host.local, clock, logged, hub: async () => valueOf(await host.online()).hub };
}

export async function joined(link, options?) {
  const match = valueOf(await joinGame(link, options));
  onTestFinished(() => match.close());
  return match;
}

/** The same link on another server. */
export const on = (server, link) => server.url + new URL(link).hash;

/** A new game with both seats taken: Rust's on the first server, and Cobalt's on the last. */
export async function seated(servers, scenario = SKIRMISH, options = {}) {
  const links = valueOf(await createGame(servers[0].url, scenario, options));
  const rust = await joined(links.rust, { name: 'Ada' });
  const cobalt = await joined(on(servers.at(-1), links.cobalt), { name: 'Bo' });
  await until(rust, ({ room }) => room.seated.cobalt);
  return { rust, cobalt, links };
}

/** Resolves with the first snapshot that passes the test. */
export function until(match, test) {
  return new Promise((resolve) => {
    const check = () => test(match.getSnapshot()) && (stop(), resolve(match.getSnapshot()));
    const stop = match.subscribe(check);
    check();
  });
}

/** Ends phases until the other side must decide. */
export async function passTurn(match) {
  while (match.getSnapshot().own) valueOf(await match.send(orders(END)));
}

/** Plays one seat, until `done` or the end of the game. */
export async function playOn(match, done = () => false) {
  for (;;) {
    const snapshot = await until(match, (each) => each.own || each.status.outcome || done(each));
    if (snapshot.status.outcome || done(snapshot)) return;
    valueOf(await match.send(orders(...nextOrders(snapshot.own, 'easy', 1))));
  }
}

/** A bare socket, for what the client library would never send. `heard` keeps all that the server sends it. */
export async function bareSocket(link, { join = true } = {}) {
  const { server, game, token } = valueOf(ticketOf(link));
  const socket = io(server, {
    path: '/api/socket/',
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
  });
  onTestFinished(() => void socket.disconnect());
  const heard: string[] = [];
  socket.io.engine.on('message', (text) => heard.push(text));
  const ask = (name, request = null) => socket.emitWithAck(name, request);
  if (join) valueOf(await ask('join', { protocol: PROTOCOL, game, token }));
  return { socket, ask, heard, game, token };
}
