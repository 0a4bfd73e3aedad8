// The computer may come to play otherwise, so these tests work out each figure from the saved games.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { build } from '../../scripts/build.mjs';
import { historyOf, parseGame } from '../../src/index.ts';
import { fixturePath, node } from './support.ts';

const { bin, version } = JSON.parse(readFileSync('package.json', 'utf8'));
const command = (line: string, ...more: string[]) => node(bin['salvage-wars'], ...line.split(' '), ...more);

beforeAll(async () => expect(await build()).toBe(true), 300_000);

function gamesIn(folder: string) {
  return readdirSync(folder)
    .map((name) => ({ name, record: parseGame(readFileSync(join(folder, name))).value }))
    .sort((one, other) => one.record.seed - other.record.seed)
    .map((game) => ({ ...game, end: historyOf(game.record).at(game.record.entries.length).state }));
}

test('simulate takes every flag, and each field of its JSON means what it did', () => {
  const folder = mkdtempSync(join(tmpdir(), 'salvage-wars-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const { stdout, status } = command(
    'simulate --scenario learning --rust easy --cobalt normal --games 4 --seed 5 --swap-sides --alternate-edges --workers 1 --json --save',
    folder,
  );
  expect(status).toBe(0);
  const games = gamesIn(folder);
  expect(games.map(({ name, record, end }) => [name, record.players.rust.control, end.north])).toEqual([
    ['learning-easy-against-normal-seed-5.game.json', 'easy', 'rust'],
    ['learning-normal-against-easy-seed-6.game.json', 'normal', 'rust'],
    ['learning-easy-against-normal-seed-7.game.json', 'easy', 'cobalt'],
    ['learning-normal-against-easy-seed-8.game.json', 'normal', 'cobalt'],
  ]);

  const total = (of) => games.reduce((sum, { end, record }) => sum + Number(of(end, record)), 0);
  const winsOf = (sideIn) => total((end, record) => end.outcome.winner === sideIn(end, record));
  const endings = (reason: string) => total(({ outcome }) => outcome.reason === reason);
  const wins = { rust: winsOf(() => 'rust'), cobalt: winsOf(() => 'cobalt'), draw: winsOf(() => null) };
  const [firstPlayerWins, northWins] = [winsOf(({ first }) => first), winsOf(({ north }) => north)];
  // Wilson's 95% intervals for 0, 0.5, 1 and so on out of 4. Each upper end mirrors a lower one.
  const lows = [0, 0.013, 0.046, 0.092, 0.15, 0.219, 0.301, 0.396, 0.51];
  const share = (count: number) => ({
    rate: count / 4,
    low: expect.closeTo(lows[count * 2], 2),
    high: expect.closeTo(1 - lows[8 - count * 2], 2),
  });
  const winRate = (count: number) => share(count + wins.draw / 2);
  expect(JSON.parse(stdout)).toMatchObject({
    scenario: 'learning',
    seed: 5,
    swapSides: true,
    alternateEdges: true,
    games: 4,
    wins,
    firstPlayerWins,
    northWins,
    destroyed: endings('destroyed'),
    players: ['easy', 'normal'].map((player) => {
      const won = winsOf((_end, { players }) => (players.rust.control === player ? 'rust' : 'cobalt'));
      return { player, wins: won, ...winRate(won) };
    }),
    rates: {
      rust: winRate(wins.rust),
      cobalt: winRate(wins.cobalt),
      firstPlayer: winRate(firstPlayerWins),
      north: winRate(northWins),
      destroyed: share(endings('destroyed')),
    },
    endings: Object.fromEntries(
      ['destroyed', 'time', 'exhausted', 'conceded', 'unfinished'].map((reason) => [reason, endings(reason)]),
    ),
    meanTurns: total(({ turn }) => turn) / 4,
    meanSalvaged: {
      rust: total(({ salvaged }) => salvaged.rust) / 4,
      cobalt: total(({ salvaged }) => salvaged.cobalt) / 4,
    },
  });
});

test('simulate has the same defaults', () => {
  expect(JSON.parse(command('simulate --games 1 --json').stdout)).toMatchObject({
    scenario: 'basic',
    seed: 1,
    swapSides: false,
    alternateEdges: false,
    players: [{ player: 'normal' }, { player: 'normal' }],
  });
  expect(command('simulate --help').stdout).toMatch(/--games N .*default: 100\)/);
});

test.each(['intermediate', 'advanced', 'mall-raid', 'last-stand', 'wreck-rush'])(
  'simulate knows the scenario %s',
  (scenario) => {
    const { stdout } = command(`simulate --scenario ${scenario} --rust rush --cobalt easy --games 1 --json`);
    expect(JSON.parse(stdout)).toMatchObject({ scenario, games: 1 });
  },
);

test('check passes every version 1 file, and names its kind', () => {
  const names = [
    'unfinished.game',
    'extends.scenario',
    'mid-game.scenario',
    'helltank.map',
    'standard.ruleset',
  ];
  const { status, stdout, stderr } = command('check', ...names.map((name) => fixturePath(`${name}.json`)));
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  for (const name of names) expect(stdout).toContain(`${name}.json: ${name.split('.')[1]} “`);
});

test.each([
  ['-v', 0, version],
  ['help', 0, 'Usage'],
  ['-h', 0, '4977'],
  ['check --help', 0, 'check FILE'],
  ['simulate -h', 0, '--swap-sides'],
  ['check package.json', 1, 'package.json: '],
  ['simulate --scenario absent.json', 1, 'absent.json: '],
  ['simulate --games 0', 2, '--games'],
  ['serve --port 65536', 2, '--port'],
])('"%s" ends with status %i', (line, status, words) => {
  const [said, silent] = status === 0 ? ['stdout', 'stderr'] : ['stderr', 'stdout'];
  expect(command(line)).toMatchObject({ status, [said]: expect.stringContaining(words), [silent]: '' });
});

test('"serve" prints its address on loopback, and the site has its released files', async () => {
  const server = spawn(process.execPath, [bin['salvage-wars'], 'serve', '--port=0', '--no-open']);
  onTestFinished(() => void server.kill());
  const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(await once(server.stdout, 'data')));
  // An installed copy looks for its update at sw.js, and for its icons by these names.
  for (const path of [
    'index.html',
    'sw.js',
    'manifest.webmanifest',
    'icon.svg',
    'icon-192.png',
    'icon-512.png',
  ])
    expect([path, (await fetch(address + path, { method: 'HEAD' })).status]).toEqual([path, 200]);
});
