import { once } from 'node:events';
import fs, { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { syncBuiltinESMExports } from 'node:module';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { compress } from '../../scripts/compress.mjs';
import { siteHandler } from '../../src/server/site.ts';

const PAGE = '<!doctype html><title>The page</title>';
const SCRIPT = 'console.log("again");\n'.repeat(500);

const home = mkdtempSync(join(tmpdir(), 'salvage-wars-'));
const folder = join(home, 'site');
const server = createServer(siteHandler(folder));
/** The stream of each file that was sent. */
const sent = [];

beforeAll(async () => {
  fs.mkdirSync(join(folder, 'assets'), { recursive: true });
  writeFileSync(join(home, 'site-private.txt'), 'Not part of the site');
  const files = {
    'index.html': PAGE,
    'assets/game.js': SCRIPT,
    'empty.txt': '',
    'large.png': Buffer.alloc(2 ** 24),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  compress(folder);
  server.prependListener('request', (_request, response) => response.on('pipe', (file) => sent.push(file)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
});

afterAll(() => {
  server.close().closeAllConnections();
  rmSync(home, { recursive: true });
});

const open = () => connect(server.address().port, '127.0.0.1');
const requestText = (line: string, headers: string[] = []) =>
  [`${line} HTTP/1.1`, 'Host: localhost', ...headers, '', ''].join('\r\n');

/** Uses a bare socket, because `fetch` would tidy the request and unpack the answer. */
async function ask(line: string, ...headers: string[]) {
  const socket = open();
  socket.write(requestText(line, ['Connection: close', ...headers]), 'latin1');
  const bytes = await buffer(socket);
  const split = bytes.indexOf('\r\n\r\n');
  const head = String(bytes.subarray(0, split));
  return { status: Number(head.split(' ')[1]), head, body: bytes.subarray(split + 4) };
}

const expectServing = async () => expect(String((await ask('GET /')).body)).toBe(PAGE);

test.each([
  ['/', PAGE, 'text/html'],
  ['/assets/game.js', SCRIPT, 'text/javascript'],
])('%s is compressed for a client that takes it, and only then', async (path, content, type) => {
  const packed = await ask(`GET ${path}`, 'Accept-Encoding: gzip, deflate, br');
  for (const header of ['Content-Encoding: gzip', 'Vary: Accept-Encoding', `Content-Type: ${type}`])
    expect(packed.head).toContain(header);
  expect(String(gunzipSync(packed.body))).toBe(content);
  expect(String((await ask(`GET ${path}`)).body)).toBe(content);
});

test.each(['bytes=10-5', 'bytes=-5', 'bytes=0-0', 'bytes=0--1', 'bytes=0-1,4-5', 'lines=1-2'])(
  'Range: %s gets the whole file',
  async (range) => {
    const { status, body } = await ask('GET /assets/game.js', `Range: ${range}`);
    expect([status, String(body)]).toEqual([200, SCRIPT]);
  },
);

test('every odd request gets a page of the site or a refusal', async () => {
  const joined = (...parts: string[]) =>
    fc.array(fc.constantFrom(...parts), { maxLength: 5 }).map((some) => some.join(''));
  const path = fc.oneof(
    fc.constantFrom('/', '/assets/game.js', '/empty.txt', '/assets', '/../site-private.txt', '*'),
    joined(
      ...'/ / .. . % %00 %2e %2f %5c %ff \\ ? # é assets game.js .gz site-private.txt'.split(' '),
      'a'.repeat(300),
    ).map((rest) => `/${rest}`),
  );
  const names = [
    'Range',
    'If-Range',
    'If-None-Match',
    'If-Modified-Since',
    'Accept-Encoding',
    'Upgrade',
    'Expect',
  ];
  const value = fc.oneof(
    fc
      .tuple(fc.integer({ min: -9, max: 99 }), fc.integer({ min: -9, max: 99 }))
      .map(([a, b]) => `bytes=${a}-${b}`),
    joined('bytes=', '-', ',', '5', '9'.repeat(30), 'gzip', '*', ';q=0', '"', 'ÿ', '\0'),
  );
  const header = fc.tuple(fc.constantFrom(...names), value).map((pair) => pair.join(': '));
  const method = fc.constantFrom('GET', 'GET', 'GET', 'GET', 'HEAD', 'POST', 'OPTIONS', 'get');
  await fc.assert(
    fc.asyncProperty(method, path, fc.array(header, { maxLength: 3 }), async (verb, target, headers) => {
      const { status, body } = await ask(`${verb} ${target}`, ...headers);
      expect([200, 400, 404, 405, 417]).toContain(status);
      expect(String(body)).not.toContain('Not part of the site');
    }),
    { seed: 1, numRuns: 400 },
  );
  await expectServing();
});

test('a dropped connection leaves no file open, even for the requests that were waiting on it', async () => {
  sent.length = 0;
  const socket = open();
  socket.write(requestText('GET /large.png').repeat(3));
  await once(socket, 'readable');
  socket.destroy();
  await expect.poll(() => sent.map(({ closed }) => closed), { timeout: 20_000 }).toEqual([true, true, true]);
  await expectServing();
});

// A rebuild empties the folder, and may do so between any two steps of an answer.
test.each(['statSync', 'createReadStream'])(
  'a file that goes just before %s ends only its request',
  async (step) => {
    const path = join(folder, 'going.txt');
    writeFileSync(path, 'Going');
    const real = fs[step];
    const spy = vi.spyOn(fs, step).mockImplementationOnce((...args) => (rmSync(path), real(...args)));
    const log = vi.spyOn(console, 'error').mockImplementation(() => {});
    syncBuiltinESMExports();
    onTestFinished(() => {
      spy.mockRestore();
      log.mockRestore();
      syncBuiltinESMExports();
    });
    expect((await ask('GET /going.txt')).head).toBe('');
    expect(log).toHaveBeenCalledWith(expect.stringMatching(/could not be served.*ENOENT/));
    await expectServing();
  },
);
