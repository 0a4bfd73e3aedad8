import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test, vi } from 'vitest';
import { ARMIES, DESIGNS, writeArmy } from '../../src/brikwars.ts';
import { simulate } from '../../src/cli/simulate.ts';
import { isUsageError } from '../../src/cli/usage.ts';
import { LIMITS } from '../../src/files/limits.ts';
import { parseGame } from '../../src/games/salvage-wars/files/read/read-file.ts';
import { firstDifference } from '../../src/games/salvage-wars/files/record.ts';

// One test lowers a limit, since a game that passes the real one takes too long to play.
vi.mock('../../src/files/limits.ts', async (original) => {
  const limits = await original();
  return { ...limits, LIMITS: { ...limits.LIMITS } };
});
// Test files share their modules, so those loaded before the mock, or with it, must not be reused.
vi.hoisted(() => vi.resetModules());
afterAll(() => void vi.resetModules());

const folder = mkdtempSync(join(tmpdir(), 'salvage-wars-'));
afterAll(() => rmSync(folder, { recursive: true }));

const QUICK = '--scenario learning --rust rush --cobalt easy --games 4 --seed 7'.split(' ');

async function run(...args: string[]) {
  const [out, err] = [[] as string[], [] as string[]];
  const log = vi.spyOn(console, 'log').mockImplementation((line) => out.push(line));
  const error = vi.spyOn(console, 'error').mockImplementation((line) => err.push(line));
  try {
    return { status: await simulate(['--workers', '1', ...args]), out: out.join('\n'), err: err.join('\n') };
  } finally {
    log.mockRestore();
    error.mockRestore();
  }
}

test('the built command gives the same JSON on three threads as on one, and its progress apart', async () => {
  const flags = [...QUICK, '--swap-sides', '--alternate-edges', '--json'];
  const built = await promisify(execFile)(process.execPath, [
    'scripts/cli.mjs',
    'simulate',
    ...flags,
    '--workers',
    '3',
  ]);
  const report = JSON.parse(built.stdout);
  expect(report).toEqual(JSON.parse((await run(...flags)).out));
  expect(built.stderr).toContain('Played 4 of 4 games');
  const count = expect.any(Number);
  expect(report).toMatchObject({ games: 4, firstPlayerWins: count, northWins: count, destroyed: count });
  expect(report.wins.rust + report.wins.cobalt + report.wins.draw).toBe(4);
  expect(report.players.map(({ player }) => player)).toEqual(['rush', 'easy']);
}, 120_000);

test('the report gives rates with their intervals, endings, length and salvage', async () => {
  const { status, out } = await run(...QUICK);
  expect(status).toBe(0);
  expect(out).toMatch(/^Learning: rush against easy, 4 games from seed 7\n/);
  expect(out).toMatch(/^Rust \(rush\) +\d +[\d.]+% +[\d.]+% to [\d.]+%$/m);
  expect(out).toMatch(/Endings: \d .*\nLength: [\d.]+ turns.*\nFighting: .*\nRPs salvaged/);
});

test('games of a scenario file are saved, and play again as recorded', async () => {
  const saved = join(folder, 'new', 'games');
  await run(
    '--scenario',
    'tests/data/bridge-fight.scenario.json',
    '--cobalt',
    'Random',
    '--games',
    '2',
    '--save',
    saved,
  );
  const games = readdirSync(saved).map((file) => parseGame(readFileSync(join(saved, file))));
  expect(games).toMatchObject([1, 2].map((seed) => ({ ok: true, value: { seed } })));
  expect(games.map((game) => game.ok && firstDifference(game.value))).toEqual([null, null]);
});

test.each([
  ['--games 0', /--games takes a whole number from 1 to 1000000, not "0"/],
  ['--games 1e3', /--games takes a whole number/],
  ['--seed 1.5', /--seed takes a whole number/],
  ['--rust expert', /--rust takes easy, normal, .* or economy, not "expert"/],
  ['--rounds 3', /--rounds/],
  ['--scenario', /--scenario/],
  ['basic', /basic/],
  ['--scenario last-stand --alternate-edges', /fixes where the sides start/],
])('%s is a mistake in the call', async (line, message) => {
  const error = await run(...line.split(' ')).catch((thrown) => thrown);
  expect(isUsageError(error)).toBe(true);
  expect(error.message).toMatch(message);
});

test('a missing scenario, a faulty one and a folder that cannot be made each give their cause', async () => {
  const faulty = join(folder, 'faulty.json');
  writeFileSync(faulty, '{ "format": "salvage-wars/scenario", "version": 1, "extends": "expert" }');
  const failure = (pattern: RegExp) => ({ status: 1, out: '', err: expect.stringMatching(pattern) });
  expect(await run('--scenario', 'basik')).toEqual(failure(/^basik: There is no such file.*learning, basic/));
  expect(await run('--scenario', faulty)).toEqual(failure(/Line 1.*extends/));
  expect(await run(...QUICK, '--save', join(faulty, 'games'))).toEqual(failure(/cannot be saved here/));
});

test('a game too long for a file is counted but not saved, and the command says so', async () => {
  const [out, limit] = [join(folder, 'too-long'), LIMITS.orders];
  Object.assign(LIMITS, { orders: 50 });
  const result = await run(...QUICK, '--json', '--save', out).finally(() =>
    Object.assign(LIMITS, { orders: limit }),
  );
  expect([result.status, JSON.parse(result.out).games, readdirSync(out)]).toEqual([1, 4, []]);
  expect(result.err).toContain('seed 7” was not saved. It is past a saved game’s limit of 50 orders');
});

test('BrikWars takes an army file or a built-in army for each side', async () => {
  const file = join(folder, 'dogs.army.json');
  const dogs = { ...ARMIES['tin-parade'], name: 'Dogs', machines: [{ count: 2, design: DESIGNS.terrier }] };
  writeFileSync(file, writeArmy(dogs));
  const fight = (...args: string[]) =>
    run(...'--game brikwars --scenario arena --games 2 --json'.split(' '), ...args);
  const { out } = await fight('--rust', file, '--cobalt-army', 'carpet-rangers', '--cobalt', 'easy');
  expect(JSON.parse(out)).toMatchObject({
    armies: { rust: 'Dogs', cobalt: 'The Carpet Rangers' },
    players: [{ player: 'normal' }, { player: 'easy' }],
    games: 2,
  });
  writeFileSync(file, writeArmy({ ...dogs, limit: 30 }));
  expect(await fight('--rust-army', file)).toMatchObject({
    status: 1,
    err: expect.stringContaining('Rust’s army: It costs 40 points'),
  });
  expect((await fight('--rust-army', 'nobody')).err).toMatch(
    /^nobody: There is no such file. The built-in armies are tin-parade/,
  );
});
