import { once } from 'node:events';
import { get } from 'node:http';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SALVAGE_WARS } from '../../src/games/salvage-wars/game.ts';
import { firstDifference, legalOrders, parseGame, writeGame } from '../../src/index.ts';
import { createGame, joinGame, serverInfo } from '../../src/online.ts';
import { newToken } from '../../src/online/links.ts';
import { PROTOCOL } from '../../src/online/protocol.ts';
import { isPushService } from '../../src/server/push.ts';
import {
  bareSocket,
  countingSeeds,
  DIG,
  END,
  hostForTest,
  orders,
  seated,
  SKIRMISH,
  STEP,
  valueOf,
} from '../support/online.ts';

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom('__proto__', 'constructor', '\0', '\ud800', -1, 1e308, 'r1', '9999'),
);

/** The value with one part, at any depth, replaced by junk or left out. */
function spoiled(value) {
  if (typeof value !== 'object' || value === null || Object.keys(value).length === 0) return junk;
  const inside = fc
    .constantFrom(...Object.keys(value))
    .chain((key) =>
      fc
        .option(spoiled(value[key]), { nil: undefined })
        .map((part) => Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: part })),
    );
  return fc.oneof({ weight: 6, arbitrary: inside }, junk);
}

function expectClear(answer) {
  if (answer.ok) return;
  expect(answer.error.message).toMatch(/\w/);
  expect(['server-fault', 'unavailable']).not.toContain(answer.error.code);
}

test('malformed requests on a socket get a clear answer, and leave a game that opens and plays again', async () => {
  const server = await hostForTest({ freshSeed: countingSeeds() });
  const { rust, cobalt, links } = await seated([server]);
  const sockets = [await bareSocket(rust.link), await bareSocket(cobalt.link), await bareSocket(links.watch)];
  const { game, token } = rust.ticket;
  const notes = {
    orders: { r1: { kind: 'goTo', hex: '1421' } },
    queues: { 'rust-bcpc': [{ kind: 'process' }] },
  };
  const command = {
    revision: 1e6,
    decision: rust.getSnapshot().status.decision,
    command: { ...orders(STEP, DIG), notes, joined: true },
  };
  const keys = { p256dh: 'B'.repeat(87), auth: 'A'.repeat(22) };
  const samples = [
    ...Array(6).fill(['command', command]),
    ['command', { ...command, command: { ...orders(), notes } }],
    ['join', { protocol: PROTOCOL, game, token, resume: { revision: 1, version: 1 } }],
    ['chat', { text: 'Hi' }],
    ['views', { from: 0, count: 2 }],
    ['push', { address: { endpoint: 'https://example.org/', keys }, wanted: true }],
    ...['claim', 'rematch', 'record', 'error', 'toString', '__proto__', 7].map((name) => [name, {}]),
  ];
  const request = fc
    .constantFrom(...samples)
    .chain(([name, data]) => fc.tuple(fc.constant(name), spoiled(data)));
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(0, 0, 1, 2), request, async (who, [name, data]) => {
      const withId =
        ['command', 'chat', 'claim'].includes(name) && data?.constructor === Object
          ? { id: newToken(), ...data }
          : data;
      sockets[who].socket.emit(name);
      expectClear(await sockets[who].ask(name, withId));
    }),
    { seed: 1, numRuns: 600 },
  );
  expect(server.logged).toHaveLength(1);
  valueOf(await cobalt.resign());
  const record = valueOf(parseGame(writeGame(valueOf(await cobalt.record()))));
  expect(record.entries.length).toBeGreaterThan(2);
  expect(firstDifference(record)).toBeNull();
});

test('malformed calls and joins get a clear answer', async () => {
  const server = await hostForTest();
  const { links } = await seated([server]);
  const { game, token } = await bareSocket(links.rust);
  const samples = [
    ['create', { scenario: SKIRMISH, options: { hints: false, autoSetup: true, turnSeconds: 60 } }],
    ['list', { passes: [{ game, token }] }],
    ['take', { game, token, seatToken: newToken(), name: 'Ada' }],
    ['join', { game, token, resume: { revision: 1, version: SKIRMISH.version } }],
    ['constructor', {}],
  ];
  const request = fc
    .constantFrom(...samples)
    .chain(([name, data]) => fc.tuple(fc.constant(name), spoiled({ protocol: PROTOCOL, ...data })));
  const post = async (name, body) =>
    (
      await fetch(`${server.url}api/${name}`, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body,
      })
    ).json();
  await fc.assert(
    fc.asyncProperty(request, async ([name, data]) => {
      if (name !== 'join') return expectClear(await post(name, JSON.stringify(data)));
      const { ask, socket } = await bareSocket(links.watch, { join: false });
      expectClear(await ask('join', data));
      socket.disconnect();
    }),
    { seed: 1, numRuns: 200 },
  );
  const deep = `{"protocol":${PROTOCOL},"options":{},"scenario":${'['.repeat(100_000)}${']'.repeat(100_000)}}`;
  for (const body of ['', '{', deep]) expect((await post('create', body)).error.code).toMatch(/^bad-/);
  expect(
    (await (await fetch(`${server.url}api/list`, { method: 'POST', body: '{}' })).json()).error.message,
  ).toContain('application/json');
  expect(server.logged.filter((line) => !line.endsWith('is created.'))).toEqual([]);
});

test('out of turn, no order that the other side could give changes anything', async () => {
  const { rust, cobalt, links } = await seated([await hostForTest({ freshSeed: countingSeeds() })]);
  const onlooker = await bareSocket(links.watch);
  await fc.assert(
    fc.asyncProperty(
      fc.nat(),
      fc.constantFrom('orders', 'orders', 'undo', 'redo', 'notes'),
      async (pick, kind) => {
        const [acting, waiting] = rust.getSnapshot().own ? [rust, cobalt] : [cobalt, rust];
        const { own, status, revision } = acting.getSnapshot();
        if (!own) return;
        const legal = legalOrders(own).filter(({ type }) => type !== 'concede');
        const order =
          (pick % 4 === 0 && legal.find(({ type }) => type === 'endPhase')) || legal[pick % legal.length];
        const command = {
          orders: orders(order),
          notes: { ...orders(order), notes: SALVAGE_WARS.rules.noNotes },
        }[kind] ?? { type: kind };
        expect((await waiting.send(command)).error.code).toBe('not-your-turn');
        const watching = await onlooker.ask('command', {
          id: newToken(),
          revision,
          decision: status.decision,
          command,
        });
        expect(watching.error.code).toBe('onlooker');
        valueOf(await acting.send(orders(order)));
        expect(acting.getSnapshot().revision).toBe(revision + 1);
        await waiting.viewAt(1);
      },
    ),
    { seed: 1, numRuns: 60 },
  );
  expect(rust.getSnapshot().status.turn).toBeGreaterThan(6);
});

test('a frame that is no message ends only its own socket', async () => {
  const { rust } = await seated([await hostForTest()]);
  for (const frame of [
    '9',
    '2["disconnect"]',
    '2{',
    '599999-["chat"]',
    Buffer.from([1, 2]),
    'x'.repeat(300_000),
  ]) {
    const { socket } = await bareSocket(rust.link);
    socket.io.engine.write(frame);
    await once(socket, 'disconnect');
  }
  valueOf(await rust.send(orders(STEP)));
});

test('an odd handshake is refused, and the server goes on', async () => {
  const server = await hostForTest();
  const { rust } = await seated([server]);
  const headers = { Connection: 'Upgrade', Upgrade: 'websocket' };
  for (const query of [
    '',
    '?%',
    '?EIO=3&transport=websocket',
    '?EIO=4&transport=polling',
    '?EIO=4&transport=websocket&sid=__proto__',
    '?EIO=4&transport=websocket',
  ]) {
    const [response] = await once(get(`${server.url}api/socket/${query}`, { headers }), 'response');
    expect(response.resume().statusCode, query).toBe(400);
  }
  valueOf(await rust.send(orders(STEP)));
});

test('an order that makes the rules throw is refused once, and the game goes on', async () => {
  const { rules } = SALVAGE_WARS;
  const act = (state, order) => {
    if (order.type === DIG.type) throw new Error('There is no such chit.');
    return rules.act(state, order);
  };
  const server = await hostForTest({
    catalog: async () => ({ [SALVAGE_WARS.id]: async () => ({ ...SALVAGE_WARS, rules: { ...rules, act } }) }),
  });
  const { rust } = await seated([server]);
  const { error } = await rust.send(orders(DIG));
  expect([error.code, error.message.includes('chit'), server.logged.at(-1).includes('no such chit')]).toEqual(
    ['server-fault', false, true],
  );
  valueOf(await rust.send(orders({ ...END, remark: 'The rules ignore this.' })));
});

test('a wrong link, scenario or server is named as such', async () => {
  const server = await hostForTest();
  const links = valueOf(await createGame(server.url, SKIRMISH));
  const codeOf = async (link) => (await joinGame(link)).error.code;
  for (const link of ['', 'a link', server.url, links.rust.slice(0, -1), `${links.watch}/${newToken()}`])
    expect(await codeOf(link)).toBe('bad-link');
  expect(await codeOf(`${server.url}#/online/${newToken()}`)).toBe('no-game');
  expect((await createGame(server.url, { ...SKIRMISH, lastTurn: -3 })).error.message).toContain('lastTurn');
  expect((await createGame(server.url, { ...SKIRMISH, format: 'chess/scenario' })).error.message).toContain(
    'chess',
  );
  expect((await createGame(server.url, SKIRMISH, { turnSeconds: 5 })).error.message).toContain('from 60');
  await server.close();
  expect((await serverInfo(server.url)).error.code).toBe('unreachable');
});

test('notices go only to the browsers’ push services', async () => {
  const allowed = (url) => isPushService(new URL(url));
  const services = [
    'fcm.googleapis.com',
    'updates.push.services.mozilla.com',
    'web.push.apple.com',
    'db5p.notify.windows.com',
  ];
  for (const host of services) {
    expect(allowed(`https://${host}/a`)).toBe(true);
    for (const url of [
      `http://${host}/`,
      `https://${host}:8443/`,
      `https://${host}.example.org/`,
      `https://${host}@example.org/`,
    ])
      expect(allowed(url), url).toBe(false);
  }
  const server = await hostForTest();
  const { rust } = await seated([server]);
  const keys = { p256dh: 'B'.repeat(87), auth: 'A'.repeat(22) };
  expect((await rust.setPush({ endpoint: server.url, keys }, true)).error.code).toBe('bad-push');
});
