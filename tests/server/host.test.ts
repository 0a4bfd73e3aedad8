import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { serveFlags } from '../../src/cli/serve-flags.ts';
import { createGame, serverInfo } from '../../src/online.ts';
import { migrateSchema, SCHEMA } from '../../src/server/database/schema.ts';
import { openSqlite } from '../../src/server/database/sqlite.ts';
import { addressForFriends, reachOf } from '../../src/server/reach.ts';
import { hostForTest, SKIRMISH, temporaryFolder, valueOf } from '../support/online.ts';

test('serving the page loads no game and opens no database', async () => {
  const catalog = vi.fn();
  const server = await hostForTest({ catalog });
  expect(await (await fetch(server.url)).text()).toBe('The page');
  const [response] = await once(
    get(server.url, { headers: { Connection: 'Upgrade', Upgrade: 'h2c' } }),
    'response',
  );
  expect(await text(response)).toBe('The page');
  expect(catalog).not.toHaveBeenCalled();
});

test('with a data folder that cannot be made, the page is served, online play says why not, and it mends without a restart', async () => {
  const obstacle = join(temporaryFolder(), 'file');
  writeFileSync(obstacle, '');
  const server = await hostForTest({ storage: { folder: join(obstacle, 'games') } });
  const { error } = await serverInfo(server.url);
  expect(error.message).toContain('data folder');
  expect([error.message.includes(obstacle), server.logged[0].includes(obstacle)]).toEqual([false, true]);
  expect([(await fetch(server.url)).status, (await fetch(`${server.url}health`)).status]).toEqual([200, 503]);
  rmSync(obstacle);
  await expect
    .poll(async () => (await fetch(`${server.url}health`)).status, { timeout: 20_000, interval: 200 })
    .toBe(200);
});

test.each([
  ['has the site’s own answer', 200, readFileSync('public/server.json')],
  ['lacks that file', 404, 'Not found'],
])('a static host that %s has no server', async (_what, status, body) => {
  const host = createServer((_request, response) => response.writeHead(status).end(body)).listen(
    0,
    '127.0.0.1',
  );
  onTestFinished(() => host.close().closeAllConnections());
  await once(host, 'listening');
  const { error } = await serverInfo(`http://127.0.0.1:${host.address().port}/games/`);
  expect(error).toEqual({ code: 'no-server', message: expect.stringContaining('static host') });
});

test('the page learns whether only this machine can open an invitation', async () => {
  expect(valueOf(await serverInfo((await hostForTest()).url))).toMatchObject({
    loopback: true,
    address: null,
  });
  const address = 'https://games.example.org/wars/';
  const proxied = await hostForTest({ publicUrl: address });
  expect(valueOf(await serverInfo(proxied.url))).toMatchObject({ loopback: false, address });
  expect(valueOf(await createGame(proxied.url, SKIRMISH)).rust).toMatch(
    /^https:\/\/games\.example\.org\/wars\/#\/online\/\w{26}\/\w{26}$/,
  );

  const lan = reachOf({ address: '192.168.1.5', port: 80 });
  expect(lan).toEqual({
    local: 'http://192.168.1.5:80/',
    loopback: false,
    address: 'http://192.168.1.5:80/',
  });
  expect(['localhost:80', 'den.local'].map((host) => addressForFriends(lan, undefined, host))).toEqual([
    lan.address,
    null,
  ]);
  expect(reachOf({ address: '::1', port: 80 })).toEqual({
    local: 'http://[::1]:80/',
    loopback: true,
    address: null,
  });
  expect(reachOf({ address: '0.0.0.0', port: 80 }).local).toBe('http://127.0.0.1:80/');
});

test('the schema moves on by whole versions, and a database from a newer release is refused', async () => {
  const database = await openSqlite(temporaryFolder());
  onTestFinished(() => database.close());
  const later = [...SCHEMA, ['create table later (n integer)']];
  await migrateSchema(database);
  await expect(migrateSchema(database, [...later, ['nonsense']])).rejects.toThrow('syntax');
  await expect(sql`select n from later`.execute(database.queries)).rejects.toThrow('no such table');
  for (const _ of [1, 2]) await migrateSchema(database, later);
  await expect(migrateSchema(database)).rejects.toThrow('newer release');
});

test('the flags', () => {
  expect(serveFlags([])).toMatchObject({
    port: 4977,
    listen: '127.0.0.1',
    storage: { folder: expect.stringContaining('salvage-wars') },
  });
  expect(
    serveFlags(
      '--listen [::] --database postgres://db/wars --public-url https://Example.org/wars --proxies 1'.split(
        ' ',
      ),
    ),
  ).toMatchObject({
    listen: '::',
    storage: { url: 'postgres://db/wars' },
    publicUrl: 'https://example.org/wars/',
    proxies: 1,
  });
  expect(() => serveFlags(['--database', 'mysql://me:secret@db'])).toThrow(
    /^--database takes a URL that begins with postgres:\/\/\.$/,
  );
  expect(() => serveFlags(['--data', 'here', '--database', 'postgres://db'])).toThrow('not both');
  expect(() => serveFlags(['--public-url', 'example.org'])).toThrow('https://');
  expect(() => serveFlags(['--listen='])).toThrow('no value');
});
