import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { firstDifference, parseGame, writeGame } from '../../../src/index.ts';
import { joinGame, lookAt } from '../../../src/online.ts';
import { linkOf } from '../../../src/online/links.ts';
import { openMatch } from '../../../src/online/open-match.ts';
import { PROTOCOL } from '../../../src/online/protocol.ts';
import { bareSocket, DIG, END, joined, orders, seated, STEP, until, valueOf } from '../../support/online.ts';
import { NEXT_GAMES } from './next-release.ts';

export function upgradeTests(cluster) {
  test('rows from the first schema, with a game of version 1, play on', async () => {
    const [server] = cluster().servers;
    const { rows, tokens } = JSON.parse(readFileSync('tests/server/cluster/stored-game-1.json', 'utf8'));
    await server.control.insert(rows);
    const link = linkOf({ server: server.url, game: rows.games[0].id, token: tokens.rust });
    expect(valueOf(await lookAt(link)).status).toMatchObject({ turn: 6, toAct: 'rust' });
    const rust = await joined(link);
    expect(rust.getSnapshot()).toMatchObject({
      room: { chat: [{ text: 'Good luck' }] },
      notes: { orders: { r2: {} } },
    });
    for (const command of [{ type: 'redo' }, orders(END), orders({ type: 'concede' })])
      valueOf(await rust.send(command));
    const record = valueOf(parseGame(writeGame(valueOf(await rust.record()))));
    expect(record.entries.flatMap(({ order }) => order?.type ?? [])).toEqual([
      'pickUp',
      'move',
      'endPhase',
      'concede',
    ]);
    expect(firstDifference(record)).toBeNull();
  });

  test('a page that speaks an older protocol is told to reload', async () => {
    const { servers } = cluster();
    const { rust } = await seated(servers);
    const { ask, game, token } = await bareSocket(rust.link, { join: false });
    const body = JSON.stringify({ protocol: PROTOCOL - 1, anything: 'else' });
    const call = await fetch(`${servers[0].url}api/list`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body,
    });
    for (const { error } of [await ask('join', { protocol: PROTOCOL - 1, game, token }), await call.json()])
      expect(error).toEqual({ code: 'outdated', message: expect.stringContaining('Reload') });
  });

  // It leaves the first server on the next release, so it comes last.
  test('after an upgrade a stored game passes through the migrations, and an open page is told to reload', async () => {
    const { servers } = cluster();
    const { rust } = await seated(servers);
    for (const command of [orders(DIG), orders(END), { type: 'undo' }]) valueOf(await rust.send(command));
    const { version } = valueOf(await lookAt(rust.link)).scenario;
    await servers[0].restart({ next: true });
    expect((await until(rust, ({ ended }) => ended)).ended.code).toBe('outdated');
    expect((await rust.send(orders(STEP))).error.code).toBe('outdated');
    expect((await joinGame(rust.link)).error.code).toBe('outdated');
    expect(valueOf(await lookAt(rust.link)).scenario.version).toBe(version + 1);

    const reloaded = valueOf(await openMatch(NEXT_GAMES, rust.ticket));
    onTestFinished(() => reloaded.close());
    expect(reloaded.getSnapshot().log).toEqual(rust.getSnapshot().log);
    for (const command of [{ type: 'redo' }, orders({ type: 'concede' })])
      valueOf(await reloaded.send(command));
    const { entries } = valueOf(await reloaded.record());
    expect(entries.map(({ migrated = false }) => migrated)).toEqual([true, true, true, false, false]);
  });
}
