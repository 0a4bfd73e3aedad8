import { expect, test } from 'vitest';
import { firstDifference, parseGame, STANDARD_SCENARIOS, writeGame } from '../../src/index.ts';
import { createGame, joinGame, lookAt } from '../../src/online.ts';
import {
  countingSeeds,
  DIG,
  hostForTest,
  joined,
  orders,
  passTurn,
  playOn,
  seated,
  SKIRMISH,
  STEP,
  until,
  valueOf,
} from '../support/online.ts';

test('two players go from an invitation to a record that plays again, and each can replay what it saw', async () => {
  const server = await hostForTest({ freshSeed: countingSeeds() });
  const scenario = { ...STANDARD_SCENARIOS.learning, lastTurn: 8 };
  const links = valueOf(
    await createGame(server.url, scenario, { side: 'cobalt', name: ' Bo ', autoSetup: true }),
  );
  expect(valueOf(await lookAt(links.rust))).toMatchObject({
    access: { role: 'invited', side: 'rust' },
    seated: { rust: false, cobalt: true },
    details: { players: { cobalt: { name: 'Bo' } } },
    options: { hints: true, autoSetup: true, turnSeconds: null },
    scenario: { id: 'learning' },
  });
  const [rust, cobalt, onlooker] = [
    await joined(links.rust),
    await joined(links.cobalt),
    await joined(links.watch),
  ];
  expect([rust.side, cobalt.side, onlooker.side, cobalt.link]).toEqual([
    'rust',
    'cobalt',
    null,
    links.cobalt,
  ]);
  expect(rust.getSnapshot().status.phase).not.toBe('chits');
  expect((await rust.record()).error.code).toBe('unfinished');

  const seen = new Map();
  rust.subscribe(() => {
    const { log, view, status } = rust.getSnapshot();
    if (!status.outcome) seen.set(log.length, view);
  });
  await Promise.all([playOn(rust), playOn(cobalt)]);
  const views = valueOf(await rust.views());
  expect(views).toHaveLength(rust.getSnapshot().log.length);
  expect(views.length).toBeGreaterThan(100);
  for (const [length, view] of seen) expect(views[length - 1]).toEqual(view);
  expect(valueOf(await rust.viewAt(50))).toEqual(views[49]);
  expect((await rust.viewAt(views.length + 1)).error.code).toBe('no-moment');

  await until(onlooker, ({ status }) => status.outcome);
  const record = valueOf(parseGame(writeGame(valueOf(await cobalt.record()))));
  expect(firstDifference(record)).toBeNull();
  expect(valueOf(await onlooker.record())).toEqual(record);
});

test('quick sends from one client all go through, and show as sending until they are stored', async () => {
  const { rust } = await seated([await hostForTest()]);
  const { log } = rust.getSnapshot();
  const sent = [orders(STEP), { type: 'undo' }, { type: 'redo' }, orders(DIG)].map((command) =>
    rust.send(command),
  );
  expect(rust.getSnapshot()).toMatchObject({ sending: 4, log });
  expect((await Promise.all(sent)).map(({ ok }) => ok)).toEqual([true, true, true, true]);
  expect(rust.getSnapshot().sending).toBe(0);
  expect(rust.getSnapshot().log).toHaveLength(log.length + 2);
});

test('orders before a refused one are kept, and the refusal names its rule', async () => {
  const { rust } = await seated([await hostForTest()]);
  const [first, second] = await Promise.all([rust.send(orders(STEP, STEP)), rust.send(orders(DIG))]);
  expect([first.error.rule, second.ok]).toEqual([expect.any(String), true]);
  expect(rust.getSnapshot().log).toHaveLength(3);
});

test('a friend who sits down does not make a move stale', async () => {
  const server = await hostForTest();
  const links = valueOf(await createGame(server.url, SKIRMISH));
  const rust = await joined(links.rust);
  const looking = rust.getSnapshot();
  await joined(links.cobalt);
  await until(rust, ({ revision }) => revision > looking.revision);
  rust.getSnapshot = () => looking;
  expect((await rust.send(orders(STEP))).ok).toBe(true);
});

test('a program whose join failed after the seat was taken has the seat when it tries again', async () => {
  const server = await hostForTest();
  const links = valueOf(await createGame(server.url, SKIRMISH));
  const { limits } = await server.hub();
  limits.sockets = 0;
  expect((await joinGame(links.rust)).ok).toBe(false);
  expect(valueOf(await lookAt(links.rust)).seated.rust).toBe(true);
  limits.sockets = 10;
  expect([(await joined(links.rust)).side, (await joined(links.rust)).side]).toEqual(['rust', null]);
});

test('the players chat in private, and a line stays as it was typed', async () => {
  const { rust, cobalt, links } = await seated([await hostForTest()]);
  const onlooker = await joined(links.watch);
  const text = "<b>Hi</b> \0 '; -- 🤖";
  await rust.say(text);
  await cobalt.say('Hello');
  const lines = [
    { number: 1, side: 'rust', text },
    { number: 2, side: 'cobalt', text: 'Hello' },
  ];
  expect((await joined(rust.link)).getSnapshot().room.chat).toMatchObject(lines);
  expect(cobalt.getSnapshot().room.chat).toMatchObject(lines);
  expect((await onlooker.say('Me too')).error.code).toBe('onlooker');
  expect(onlooker.getSnapshot().room.chat).toEqual([]);
  expect((await rust.say('x'.repeat(501))).error.message).toContain('500 characters');
});

test('the waiting player can resign', async () => {
  const { rust, cobalt } = await seated([await hostForTest()]);
  valueOf(await cobalt.resign());
  expect((await until(rust, ({ status }) => status.outcome)).status.outcome.winner).toBe('rust');
  expect((await rust.resign()).ok).toBe(false);
});

test('a turn’s time runs from the hand-over, and only the waiting player can claim an overdue game', async () => {
  const server = await hostForTest();
  const links = valueOf(await createGame(server.url, SKIRMISH, { turnSeconds: 3600 }));
  const cobalt = await joined(links.cobalt);
  server.clock.now += 7_200_000;
  expect(cobalt.getSnapshot().room.deadline).toBeNull();
  const rust = await joined(links.rust);
  expect((await cobalt.claim()).error.code).toBe('not-overdue');
  server.clock.now += 3_000_000;
  await passTurn(rust);
  server.clock.now += 3_599_999;
  valueOf(await cobalt.send(orders({ type: 'endPhase' })));
  expect((await rust.claim()).error.code).toBe('not-overdue');
  server.clock.now += 1;
  expect((await cobalt.claim()).error.code).toBe('not-overdue');
  valueOf(await rust.claim());
  expect(rust.getSnapshot()).toMatchObject({
    status: { outcome: { winner: 'rust' } },
    room: { forfeited: 'cobalt', deadline: null },
  });
  expect(firstDifference(valueOf(await rust.record()))).toBeNull();
});
