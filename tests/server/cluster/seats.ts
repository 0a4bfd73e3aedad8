import { expect, test } from 'vitest';
import { createGame, joinGame, lookAt, ONLINE_LIMITS } from '../../../src/online.ts';
import { takeSeat } from '../../../src/online/calls.ts';
import { newToken, ticketOf } from '../../../src/online/links.ts';
import {
  DAY,
  DIG,
  joined,
  on,
  orders,
  seated,
  SKIRMISH,
  STEP,
  until,
  valueOf,
} from '../../support/online.ts';

export function seatTests(cluster) {
  test('a seat’s link works on another device and another process, 30 days on', async () => {
    const { servers, passTime, each } = cluster();
    const { rust, cobalt } = await seated(servers);
    valueOf(await rust.send(orders(DIG)));
    const { view, log } = rust.getSnapshot();
    for (const match of [rust, cobalt]) match.close();
    await passTime(30 * DAY);
    await each((control) => control.tidy());
    const again = await joined(on(servers[1], rust.link));
    expect([again.side, again.getSnapshot().view, again.getSnapshot().log]).toEqual(['rust', view, log]);
    expect((await again.send(orders(STEP))).ok).toBe(true);
  });

  test('of two who join at once, one sits and one watches, and a link preview claims nothing', async () => {
    const { servers } = cluster();
    const links = valueOf(await createGame(servers[0].url, SKIRMISH));
    await (await fetch(links.rust)).text();
    expect(valueOf(await lookAt(links.rust))).toMatchObject({
      access: { role: 'invited' },
      seated: { rust: false },
    });
    const both = await Promise.all(
      servers.map((server, n) => joined(on(server, links.rust), { name: `Guest ${n}` })),
    );
    const sitter = both.findIndex(({ side }) => side === 'rust');
    expect(both[1 - sitter].side).toBeNull();
    expect(both[1 - sitter].getSnapshot().details.players.rust.name).toBe(`Guest ${sitter}`);
    expect(new URL(both[sitter].link).hash).not.toBe(new URL(links.rust).hash);
    expect(valueOf(await lookAt(links.rust)).access).toEqual({ role: 'late', side: 'rust' });
  });

  test('a taker whose answer was lost asks again, and has the same seat', async () => {
    const { servers } = cluster();
    const links = valueOf(await createGame(servers[0].url, SKIRMISH));
    const seatToken = newToken();
    for (const server of servers)
      expect(valueOf(await takeSeat(valueOf(ticketOf(on(server, links.cobalt))), seatToken))).toMatchObject({
        access: { role: 'player', side: 'cobalt' },
        ticket: { token: seatToken },
      });
  });

  test('each side sees who is connected to any process, even after that process is killed', async () => {
    const { servers, passTime } = cluster();
    const { rust, cobalt } = await seated(servers);
    const cobaltIs = (here) => until(rust, ({ room }) => room.connected.cobalt === here);
    await Promise.all([cobaltIs(true), until(cobalt, ({ room }) => room.connected.rust)]);
    cobalt.close();
    await cobaltIs(false);
    const back = await joined(cobalt.link);
    await cobaltIs(true);
    await servers[1].kill();
    back.close();
    await servers[1].start();
    await passTime(15_000);
    await servers[0].control.sweep();
    expect((await cobaltIs(false)).room.connected.rust).toBe(true);
  });

  test('two who ask for a rematch at once get one game, with sides swapped', async () => {
    const { rust, cobalt } = await seated(cluster().servers, SKIRMISH, { hints: false });
    expect((await rust.rematch()).error.code).toBe('unfinished');
    valueOf(await rust.resign());
    const links = (await Promise.all([rust.rematch(), cobalt.rematch()])).map(valueOf);
    const [ada, bo] = [await joined(links[0]), await joined(links[1])];
    expect([ada.side, bo.side, bo.ticket.game]).toEqual(['cobalt', 'rust', ada.ticket.game]);
    expect(ada.getSnapshot()).toMatchObject({
      status: { outcome: null },
      details: { players: { rust: { name: 'Bo' }, cobalt: { name: 'Ada' } } },
      room: { options: { hints: false }, rematch: null },
    });
    for (const match of [rust, cobalt]) expect(match.getSnapshot().room.rematch.game).toBe(ada.ticket.game);
  });

  test('a game is removed once it has been idle for the stated time, and its open pages are told', async () => {
    const { servers, passTime, each } = cluster();
    const [idle, played] = [await seated(servers), await seated(servers)];
    await passTime(ONLINE_LIMITS.idleDays * DAY);
    valueOf(await played.rust.send(orders(STEP)));
    await passTime(1);
    await servers[0].control.tidy();
    await each((control) => control.sweep());
    expect((await until(idle.cobalt, ({ ended }) => ended)).ended.code).toBe('no-game');
    expect((await joinGame(idle.rust.link)).error.message).toContain(`${ONLINE_LIMITS.idleDays} days`);
    expect(await servers[0].control.steps(idle.rust.ticket.game)).toEqual([]);
    expect((await played.rust.send(orders(DIG))).ok).toBe(true);
  });
}
