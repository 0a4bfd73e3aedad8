import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, mkdtempSync, openSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { build } from '../../scripts/build.mjs';

beforeAll(async () => expect(await build(['lib'])).toBe(true), 300_000);

async function statusWithNoReaders(...args: string[]) {
  const command = spawn(process.execPath, ['lib/main.js', ...args]);
  command.stdout.destroy();
  command.stderr.destroy();
  return (await once(command, 'exit'))[0];
}

test.each(['1', '2'])(
  'simulate on %s threads saves every game though nobody reads its output',
  async (workers) => {
    const folder = mkdtempSync(join(tmpdir(), 'salvage-wars-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const flags = '--scenario wreck-rush --rust easy --cobalt easy --games 4'.split(' ');
    expect(await statusWithNoReaders('simulate', ...flags, '--workers', workers, '--save', folder)).toBe(0);
    expect(readdirSync(folder)).toHaveLength(4);
  },
);

test('the exit status still tells how it went', async () => {
  const map = 'tests/fixtures/v1/helltank.map.json';
  expect(await statusWithNoReaders('check', map, map, map)).toBe(0);
  expect(await statusWithNoReaders('chek')).toBe(2);
});

test.skipIf(!existsSync('/dev/full'))('output that a full disk loses is a failure, with its cause', () => {
  const full = openSync('/dev/full', 'w');
  onTestFinished(() => closeSync(full));
  expect(
    spawnSync(process.execPath, ['lib/main.js', '--help'], {
      stdio: ['ignore', full, 'pipe'],
      encoding: 'utf8',
    }),
  ).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^The output could not be written. ENOSPC.*\n$/),
  });
});
