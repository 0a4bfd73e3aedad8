import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gridOf } from '../../src/hex/grid.ts';
import { STANDARD_SCENARIOS } from '../../src/index.ts';
import { createGame, joinGame, lookAt, ONLINE_LIMITS } from '../../src/online.ts';
import { listGames } from '../../src/online/calls.ts';
import { ticketOf } from '../../src/online/links.ts';
import { PROTOCOL } from '../../src/online/protocol.ts';
import { addressOf } from '../../src/server/quotas.ts';
import { blankMap } from '../../src/store/editor/outline-edits.ts';
import {
  bareSocket,
  DIG,
  hostForTest,
  joined,
  orders,
  seated,
  SKIRMISH,
  STEP,
  until,
  valueOf,
} from '../support/online.ts';

const post = (server, name, request, headers = {}) =>
  fetch(`${server.url}api/${name}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...headers },
    body: JSON.stringify({ protocol: PROTOCOL, ...request }),
  });

test('docs/hosting.md states each limit', () => {
  const page = readFileSync('docs/hosting.md', 'utf8');
  const { viewsInPage: _, gamesInList: __, leastTurnSeconds, mostTurnSeconds, ...limits } = ONLINE_LIMITS;
  expect(page).toContain(`${leastTurnSeconds} seconds to ${mostTurnSeconds / 86_400} days`);
  for (const [name, most] of Object.entries(limits)) {
    const bytes = most < 1e6 ? `${most / 1e3} kB` : `${most / 1e6} MB`;
    expect(page, name).toContain(` ${name.endsWith('Bytes') ? bytes : most.toLocaleString('en')} `);
  }
});

test('an oversized scenario or command is refused, by the client and by the server', async () => {
  const server = await hostForTest();
  const scenario = { ...SKIRMISH, briefing: 'x'.repeat(600_000) };
  expect((await createGame(server.url, scenario)).error.message).toContain('at most 500 kB');
  const refused = await post(server, 'create', { scenario, options: {} });
  expect([refused.status, (await refused.json()).error.code]).toEqual([413, 'too-large']);
  const { rust } = await seated([server]);
  expect((await rust.send(orders(...Array(1001).fill(STEP)))).error.message).toContain('limit of 1,000');
  expect((await rust.send(orders(...Array(9000).fill(STEP)))).error.message).toContain('at most 256 kB');
  valueOf(await rust.send(orders(STEP)));
});

test('an address that creates too many games waits for the next hour, and another address does not', async () => {
  const server = await hostForTest({ limits: { gamesInHour: 2 }, proxies: 1 });
  const create = async (from) =>
    (await post(server, 'create', { scenario: SKIRMISH, options: {} }, { 'X-Forwarded-For': from })).status;
  expect([await create('a'), await create('a'), await create('b, a'), await create('b')]).toEqual([
    200, 200, 429, 200,
  ]);
  server.clock.now += 3_600_000;
  expect(await create('a')).toBe(200);
});

test('a client’s own X-Forwarded-For counts for nothing', () => {
  const request = {
    headers: { 'x-forwarded-for': 'claimed, client, inner' },
    socket: { remoteAddress: 'proxy' },
  };
  expect([0, 1, 2, 9].map((proxies) => addressOf(request, proxies))).toEqual([
    'proxy',
    'inner',
    'client',
    'proxy',
  ]);
});

test('requests past the rate are refused at once, and the client library waits for its turn', async () => {
  const server = await hostForTest({ limits: { requestsInTwoSeconds: 30 } });
  const { rust } = await seated([server]);
  const { ask } = await bareSocket(rust.link);
  const answers = [];
  while (answers.length < 30) answers.push(await ask('ping'));
  expect([answers[0].ok, answers.at(-1).error.code]).toEqual([true, 'too-fast']);
  expect((await lookAt(rust.link)).error.code).toBe('too-fast');
  const sent = rust.send(orders(STEP));
  await ask('ping');
  server.clock.now += 2000;
  valueOf(await sent);
});

test('sockets are limited for an address, a seat and a game’s onlookers', async () => {
  const server = await hostForTest({ limits: { socketsOfSeat: 1, onlookers: 1 } });
  const { rust, links } = await seated([server]);
  await joined(links.watch);
  expect((await joinGame(links.watch)).error.code).toBe('crowded');
  expect((await joinGame(rust.link)).error.code).toBe('crowded');
  const small = await seated([await hostForTest({ limits: { sockets: 2 } })]);
  expect((await joinGame(small.links.watch)).error.code).toBe('too-many-sockets');
  small.cobalt.close();
  await until(small.rust, ({ room }) => !room.connected.cobalt);
  await expect.poll(() => joined(small.links.watch), { timeout: 20_000 }).toBeDefined();
});

test('a side that has filled its share is refused whatever it would roll, and neither stops the other nor is kept from resigning', async () => {
  const { rust, cobalt } = await seated([await hostForTest({ limits: { sideBytes: 2000 } })]);
  for (const _ of [1, 2]) valueOf(await rust.say('x'.repeat(500)));
  for (const result of [await rust.say('x'), await rust.send(orders(DIG))])
    expect(result.error.code).toBe('game-full');
  valueOf(await cobalt.say('Still here'));
  valueOf(await rust.resign());
});

test('memory does not grow with the stored games, and a list loads none of them twice', async () => {
  const server = await hostForTest();
  const { rooms, games } = await server.hub();
  const { game } = valueOf(ticketOf(valueOf(await createGame(server.url, SKIRMISH)).watch));
  const row = await games.game(game);
  const tickets = Array.from({ length: 230 }, (_, n) => ({ game: String(n).padStart(26, '0'), token: null }));
  for (const ticket of tickets) await games.create({ ...row, id: ticket.game });
  expect(valueOf(await listGames(server.url, tickets)).filter(({ ok }) => ok)).toHaveLength(230);
  expect(rooms.size).toBe(200);
  for (const ticket of tickets) rooms.forget(ticket.game);
  expect(valueOf(await listGames(server.url, tickets.slice(0, 5))).filter(({ ok }) => ok)).toHaveLength(5);
  expect(rooms.size).toBe(0);
});

test('the chits are placed automatically on the largest map too', async () => {
  const { basic } = STANDARD_SCENARIOS;
  const blank = blankMap(basic.map, 60, 60);
  const town = gridOf(blank)
    .cells.slice(400, 3200)
    .map(({ hex }) => hex);
  const scenario = { ...basic, firstSites: [], map: { ...blank, terrain: { ...blank.terrain, town } } };
  const links = valueOf(await createGame((await hostForTest()).url, scenario, { autoSetup: true }));
  expect(valueOf(await lookAt(links.watch)).status.phase).toBe('edge');
});
