import { expect, test } from 'vitest';
import {
  bareSocket,
  DIG,
  END,
  joined,
  on,
  orders,
  seated,
  STEP,
  until,
  valueOf,
} from '../../support/online.ts';
import { newToken } from '../../../src/online/links.ts';

/** The orders of a game's record, with `dice` for each fresh seed. */
async function playedIn(match) {
  valueOf(await match.resign());
  return valueOf(await match.record())
    .entries.slice(0, -2)
    .map(({ order }) => order?.type ?? 'dice');
}

export function orderTests(cluster) {
  test.each(['before', 'after'])(
    'a server killed %s the commit leaves one entry and one roll',
    async (when) => {
      const { servers } = cluster();
      const { rust, cobalt } = await seated(servers);
      const { log, view } = rust.getSnapshot();
      await servers[0].control.dieAtNextCommit(when);
      const sent = [rust.send(orders(DIG)), rust.send(orders(STEP))];
      await servers[0].exited;
      expect(await until(rust, ({ link }) => link === 'offline')).toMatchObject({ log, view, sending: 2 });
      const stored = (await servers[1].control.steps(rust.ticket.game)).slice(2);
      expect(stored).toHaveLength(when === 'after' ? 1 : 0);
      await servers[0].start();
      (await Promise.all(sent)).forEach(valueOf);
      expect(rust.getSnapshot()).toMatchObject({ link: 'ok', sending: 0 });
      expect((await servers[1].control.steps(rust.ticket.game)).slice(2, 2 + stored.length)).toEqual(stored);
      expect((await until(cobalt, (seen) => seen.log.length === log.length + 2)).log).toEqual(
        rust.getSnapshot().log,
      );
      expect(await playedIn(rust)).toEqual(['dice', 'pickUp', 'move']);
    },
  );

  test('a command sent again to either process gets its first answer, refusal and all', async () => {
    const { servers } = cluster();
    const { rust } = await seated(servers);
    const { revision, status } = rust.getSnapshot();
    const message = { id: newToken(), revision, decision: status.decision, command: orders(DIG, STEP, STEP) };
    const sockets = await Promise.all(
      [...servers, ...servers].map((server) => bareSocket(on(server, rust.link))),
    );
    const [first, ...others] = await Promise.all(sockets.map(({ ask }) => ask('command', message)));
    expect(first.value).toMatchObject({ revision: revision + 1, refusal: { refused: true } });
    expect(others).toEqual([first, first, first]);
    expect(await playedIn(rust)).toEqual(['dice', 'pickUp', 'move']);
  });

  test('two tabs race on two processes: one wins, and the other is told and catches up', async () => {
    const { servers } = cluster();
    const { rust } = await seated(servers);
    const tabs = [rust, await joined(on(servers[1], rust.link))];
    const results = await Promise.all([tabs[0].send(orders(STEP)), tabs[1].send(orders(DIG))]);
    expect(results.map(({ error }) => error?.code).filter(Boolean)).toEqual(['changed-elsewhere']);
    expect(tabs[1].getSnapshot().log).toEqual(tabs[0].getSnapshot().log);
    expect(tabs[0].getSnapshot().log).toHaveLength(2);
  });

  test('a move made offline is refused and told if another tab has moved since', async () => {
    const { servers } = cluster();
    const { rust } = await seated(servers);
    const other = await joined(on(servers[1], rust.link));
    servers[0].cut();
    await until(rust, ({ link }) => link === 'offline');
    const stale = [rust.send(orders(DIG)), rust.send(orders(END))];
    valueOf(await other.send(orders(STEP)));
    servers[0].mend();
    rust.wake();
    for (const result of await Promise.all(stale)) expect(result.error.code).toBe('changed-elsewhere');
    expect(rust.getSnapshot().view).toEqual(other.getSnapshot().view);
    valueOf(await rust.send(orders(DIG)));
    expect(await playedIn(rust)).toEqual(['move', 'dice', 'pickUp']);
  });

  test('a client that was away while a move was undone comes back to the same log', async () => {
    const { servers } = cluster();
    const { rust, cobalt } = await seated(servers);
    valueOf(await rust.send(orders(STEP)));
    await until(cobalt, ({ log }) => log.length === 2);
    servers[1].cut();
    await until(cobalt, ({ link }) => link === 'offline');
    for (const command of [{ type: 'undo' }, orders(DIG), orders(END)]) valueOf(await rust.send(command));
    valueOf(await rust.say('Are you there?'));
    servers[1].mend();
    cobalt.wake();
    const { log, room } = await until(cobalt, ({ link }) => link === 'ok');
    expect([log, room.chat.length]).toEqual([rust.getSnapshot().log, 1]);
  });

  test('the sweep makes up for an announcement that was lost', async () => {
    const { servers } = cluster();
    const { rust, cobalt } = await seated(servers);
    await servers[0].control.loseAnnouncements(true);
    valueOf(await rust.send(orders(STEP)));
    await servers[0].control.loseAnnouncements(false);
    await servers[1].control.sweep();
    expect((await until(cobalt, ({ log }) => log.length === 2)).log).toEqual(rust.getSnapshot().log);
  });
}

export function outageTests(cluster) {
  test('the servers outlive a restart of the database, and an order sent meanwhile is stored once', async () => {
    const { servers, postgres } = cluster();
    const health = () => Promise.all(servers.map(async ({ url }) => (await fetch(`${url}health`)).status));
    const { rust, cobalt } = await seated(servers);
    await postgres.stop();
    expect(await health()).toEqual([503, 503]);
    const sent = rust.send(orders(DIG));
    expect((await until(rust, ({ link }) => link === 'offline')).log).toHaveLength(1);
    await postgres.start();
    valueOf(await sent);
    expect(await health()).toEqual([200, 200]);
    // Nothing sweeps here, so Cobalt hears of a line only once its process listens again.
    const heard = async () => (await rust.say('Hello?'), cobalt.getSnapshot().log.length);
    await expect.poll(heard, { timeout: 60_000, interval: 100 }).toBe(2);
    expect(await playedIn(rust)).toEqual(['dice', 'pickUp']);
  });
}
