import { expect, test } from 'vitest';
import { nextOrders, STANDARD_SCENARIOS } from '../../src/index.ts';
import { createGame, lookAt } from '../../src/online.ts';
import { newToken } from '../../src/online/links.ts';
import { PROTOCOL } from '../../src/online/protocol.ts';
import {
  bareSocket,
  countingSeeds,
  DIG,
  END,
  hostForTest,
  joined,
  orders,
  seated,
  SKIRMISH,
  STEP,
  until,
  valueOf,
} from '../support/online.ts';

const HUNT = { orders: { r1: { kind: 'hunt' } }, queues: {} };
const NOTHING = { orders: {}, queues: {} };

/** Rust buys these programs, makes these changes of notes each turn, and only passes. Gives every byte that the others got. */
async function heardWhenRustHas(programs, privately) {
  const server = await hostForTest({ freshSeed: countingSeeds() });
  const links = valueOf(
    await createGame(server.url, STANDARD_SCENARIOS.learning, { autoSetup: true, turnSeconds: 3600 }),
  );
  const [rust, cobalt] = [await joined(links.rust), await joined(links.cobalt)];
  const others = [await bareSocket(cobalt.link), await bareSocket(links.watch)];
  const answers: string[] = [];

  async function pry() {
    for (const { ask, game, token } of others) {
      await ask('record');
      await ask('views', { from: cobalt.getSnapshot().log.length - 1, count: 3 });
      await ask('claim', { id: newToken() });
      const { revision, status } = cobalt.getSnapshot();
      await ask('command', {
        id: newToken(),
        revision,
        decision: status.decision,
        command: { type: 'redo' },
      });
      const body = JSON.stringify({ protocol: PROTOCOL, passes: [{ game, token }] });
      const list = await fetch(`${server.url}api/list`, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body,
      });
      answers.push(await list.text());
    }
  }

  /** An answer comes after every update, so both players then see the same moment. */
  const settled = () => Promise.all([rust, cobalt].map((match) => match.viewAt(1)));
  while ((await settled(), rust.getSnapshot().status.turn < 3)) {
    const { own } = rust.getSnapshot();
    server.clock.now += 1000;
    if (!own) {
      valueOf(await cobalt.send(orders(...nextOrders(cobalt.getSnapshot().own, 'easy', 1))));
    } else if (own.turn > 0) {
      for (const command of privately) valueOf(await rust.send(command));
      await pry();
      valueOf(await rust.send(orders(END)));
    } else {
      const purchase = { type: 'purchase', units: ['BB', 'JB', 'RB', 'LB', 'SB'], programs };
      const blind = {
        ...own,
        programs: { ...own.programs, rust: { BB: 'BB', JB: 'BB', RB: 'BB', LB: 'BB' } },
      };
      valueOf(
        await rust.send(
          own.phase === 'purchase' ? orders(purchase) : orders(...nextOrders(blind, 'easy', 1)),
        ),
      );
    }
  }
  const late = await bareSocket(cobalt.link);
  await pry();
  const own = JSON.stringify(rust.getSnapshot().view);
  // The first message of a socket is its random id.
  return { own, others: [...[...others, late].map(({ heard }) => heard.slice(1)), answers] };
}

test('two games that differ only in one side’s secrets send the others the same bytes', async () => {
  const one = await heardWhenRustHas({ BB: 'JB', JB: 'RB', RB: 'LB', LB: 'SB' }, []);
  const notes = [{ ...orders(), notes: HUNT }, { ...orders(), notes: NOTHING }, { type: 'undo' }];
  const other = await heardWhenRustHas({ BB: 'SB', JB: 'SB', RB: 'TB', LB: 'BB' }, notes);
  expect(one.others[0].length).toBeGreaterThan(40);
  expect(other.others).toEqual(one.others);
  expect(other.own).not.toEqual(one.own);
  expect(one.others.join()).not.toMatch(/"(seed|draws|locks|Reseeded)"/);
});

test('a prepared position’s secrets reach neither the invitation nor the other seat', async () => {
  const heard = [];
  for (const target of ['RB', 'TB']) {
    const position = {
      ...SKIRMISH.position,
      programs: { ...SKIRMISH.position.programs, rust: { JB: target } },
    };
    const links = valueOf(await createGame((await hostForTest()).url, { ...SKIRMISH, position }));
    const offer = valueOf(await lookAt(links.cobalt));
    const cobalt = await joined(links.cobalt);
    heard.push([offer, cobalt.getSnapshot(), valueOf(await cobalt.views())]);
  }
  expect(heard[0]).toEqual(heard[1]);
});

test('the server chooses the dice, and every draw of its set-up and every roll has a new seed', async () => {
  const server = await hostForTest();
  const seeds = [];
  for (const scenario of [STANDARD_SCENARIOS.learning, SKIRMISH, SKIRMISH]) {
    const { rust } = await seated([server], scenario, { autoSetup: true });
    if (scenario === SKIRMISH) valueOf(await rust.send(orders(DIG)));
    valueOf(await rust.resign());
    const { seed, entries } = valueOf(await rust.record());
    const played = entries.flatMap(({ order }, n) => (order ? [entries[n - 1].events[0]] : []));
    expect(played.length).toBeGreaterThan(1);
    expect(new Set(played.map(({ type }) => type))).toEqual(new Set(['Reseeded']));
    seeds.push(seed, ...played.map((event) => event.seed));
  }
  expect(new Set(seeds).size).toBe(seeds.length);
  expect((await createGame(server.url, { ...SKIRMISH, seed: 7 })).error.message).toContain('no key "seed"');
  expect((await createGame(server.url, SKIRMISH, { seed: 7 })).error.message).toContain('no key "seed"');
});

test('a seat gives only its own orders, and an invitation that is only looked at gives none', async () => {
  const server = await hostForTest();
  const links = valueOf(await createGame(server.url, SKIRMISH));
  const cobalt = await joined(links.cobalt);
  const { revision, status } = cobalt.getSnapshot();
  for (const link of [links.rust, links.cobalt, links.watch]) {
    const { ask } = await bareSocket(link);
    const answer = await ask('command', {
      id: newToken(),
      revision,
      decision: status.decision,
      command: orders(STEP),
    });
    expect(answer.error.code).toBe('onlooker');
  }
  expect((await cobalt.send(orders(STEP))).error.code).toBe('not-your-turn');
  expect((await cobalt.send(orders({ type: 'concede', side: 'rust' }))).error.code).toBe('not-your-side');
  expect(cobalt.getSnapshot().revision).toBe(revision);
});

test('the database holds no token, and the log not even a whole id', async () => {
  const server = await hostForTest();
  const { rust, cobalt, links } = await seated([server]);
  valueOf(await rust.resign());
  await until(cobalt, ({ status }) => status.outcome);
  valueOf(await cobalt.rematch());
  await lookAt(rust.link);
  const { queries } = (await server.hub()).database;
  const tables = await queries.introspection.getTables();
  const stored = JSON.stringify(
    await Promise.all(tables.map(({ name }) => queries.selectFrom(name).selectAll().execute())),
  );
  expect(stored).toContain(rust.ticket.game);
  for (const link of [rust.link, cobalt.link, links.rust, links.cobalt])
    expect(stored).not.toContain(link.slice(-26));
  expect(server.logged).toHaveLength(2);
  expect(server.logged.join()).not.toMatch(/\w{26}/);
});
