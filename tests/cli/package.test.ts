import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { runNpm } from '../../scripts/run.mjs';
import { parseGame, STANDARD_SCENARIOS, writeGame } from '../../src/index.ts';
import { createGame, serverInfo } from '../../src/online.ts';
import { joined, on, playOn, valueOf } from '../support/online.ts';
import { recordedGame } from '../support/recorded-game.ts';

/** A project outside the checkout, with nothing but the packed package installed, until the last test adds libsql. */
const home = mkdtempSync(join(tmpdir(), 'salvage-wars-'));
const installed = join(home, 'node_modules', 'salvage-wars');
const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const bin = join(installed, manifest.bin['salvage-wars']);

const node = (...args: string[]) => spawnSync(process.execPath, args, { cwd: home, encoding: 'utf8' });
const write = (name: string, text: string) => (writeFileSync(join(home, name), text), name);
const examplesIn = (doc: string, language: string) =>
  readFileSync(doc, 'utf8')
    .split(`\`\`\`${language}\n`)
    .slice(1)
    .map((rest) => rest.split('```')[0]);

async function serve() {
  const server = spawn(process.execPath, [bin, '--port', '0', '--no-open', '--data', 'games'], { cwd: home });
  onTestFinished(() => void server.kill());
  const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(String(await once(server.stdout, 'data')));
  return { server, address, port };
}

beforeAll(() => {
  const quiet = { stdio: ['ignore', 'ignore', 'inherit'] };
  expect(runNpm(['pack', '--silent', '--pack-destination', home], quiet)).toBe(true);
  const [tarball] = readdirSync(home);
  write('package.json', '{ "type": "module" }');
  expect(
    runNpm(
      ['install', '--offline', '--omit=optional', '--no-audit', '--silent', '--prefix=.', `./${tarball}`],
      {
        ...quiet,
        cwd: home,
      },
    ),
  ).toBe(true);
}, 300_000);

afterAll(() => rmSync(home, { recursive: true }));

test('it needs no other package, may bring libsql, and has its command', () => {
  expect(manifest.dependencies).toBeUndefined();
  expect(Object.keys(manifest.optionalDependencies)).toEqual(['libsql']);
  expect(readdirSync(join(home, 'node_modules', '.bin'))).toContain('salvage-wars');
  expect(node(bin, '--version').stdout).toBe(`${manifest.version}\n`);
  expect(node(bin, '--help').stdout).toContain('check FILE');
});

test('the bot of docs/api.md plays a game and saves it', () => {
  const { status, stdout, stderr } = node(write('bot.js', examplesIn('docs/api.md', 'js')[0]));
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toMatch(/^(rust|cobalt|nobody) wins on turn \d+/);
  expect(parseGame(readFileSync(join(home, 'bot.game.json'))).ok).toBe(true);
  expect(node(bin, 'check', 'bot.game.json')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Every order plays again'),
  });
});

test('the bot of docs/helltank/api.md plays a game of Helltank and saves it', () => {
  const { status, stdout, stderr } = node(write('tank.js', examplesIn('docs/helltank/api.md', 'js')[0]));
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toMatch(/^(rust|cobalt|nobody) wins on turn \d+/);
  expect(node(bin, 'check', 'bot.game.json').stdout).toMatch(/Recon Mission[^]*Every order plays again/);
});

test('simulate plays a scenario of Helltank in the period that is asked for', () => {
  const flags = '--game helltank --scenario suicide-run --period F --games 2 --workers 1 --json'.split(' ');
  const report = JSON.parse(node(bin, 'simulate', ...flags).stdout);
  expect(report).toMatchObject({ scenario: 'suicide-run', period: 'F', games: 2 });
  expect(report.endings.escaped + report.endings.stopped).toBe(2);
});

test('the bot of docs/brikwars/api.md fights a battle', () => {
  const bot = examplesIn('docs/brikwars/api.md', 'js').find((code) => code.includes('attackOdds'));
  const { status, stdout, stderr } = node(write('battle.js', bot));
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toMatch(/^(rust|cobalt|nobody) wins on turn \d+/);
});

test('the example of docs/brikwars/api.md prices a design, and says what would mend it', () => {
  const { status, stdout, stderr } = node(write('price.js', examplesIn('docs/brikwars/api.md', 'js')[0]));
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toMatch(/^41 points, moves 20"[^]*Power 8 needs Size 64 at Tech Level 5/);
});

test('its types satisfy a strict consumer, and catch a wrong order', () => {
  write(
    'typed.ts',
    `import { act, newGame, parseScenario, type GameState } from 'salvage-wars';
    import { joinGame } from 'salvage-wars/online';
    export const turn = joinGame('').then((match): number => (match.ok ? match.value.getSnapshot().view.turn : 0));
    import * as helltank from 'salvage-wars/helltank';
    const tanks = helltank.newGame(helltank.STANDARD_SCENARIOS.blockbuster, 1, { dice: [6] });
    export const units: helltank.Unit[] = helltank.viewFor(tanks, 'rust').units;
    // @ts-expect-error
    helltank.act(tanks, { type: 'endPhase' });
    import { DESIGNS, statsOf } from 'salvage-wars/brikwars';
    export const mass: number = statsOf(DESIGNS.gnat).mass;
    const read = parseScenario('');
    export const state: GameState | string = read.ok ? newGame(read.value, 1) : read.error.message;
    // @ts-expect-error
    if (typeof state !== 'string') act(state, { type: 'dance' });`,
  );
  const tsc = resolve('node_modules/typescript/bin/tsc');
  expect(node(tsc, '--strict', '--noEmit', '--module', 'nodenext', 'typed.ts')).toMatchObject({
    status: 0,
    stdout: '',
  });
});

test.each(['docs/formats.md', 'docs/helltank/formats.md', 'docs/brikwars/formats.md'])(
  'every example file of %s passes check',
  (doc) => {
    const names = examplesIn(doc, 'json').map((text, n) => write(`example-${n}.json`, text));
    expect(names.length).toBeGreaterThan(2);
    expect(node(bin, 'check', ...names)).toMatchObject({ status: 0, stderr: '' });
  },
);

test('check reads a design that breaks a rule, and lists the rule', () => {
  const design = {
    format: 'brikwars/design',
    version: 1,
    kind: 'trooper',
    name: 'Pat',
    weapons: ['Mk1 Laser'],
  };
  expect(node(bin, 'check', write('pat.json', JSON.stringify(design)))).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/19 points[^]*Breaks a rule: .* It needs a Waist Mount. \(rule 3.2\)/),
  });
});

test('check names the cause for each faulty file, and keeps escape codes off the terminal', () => {
  const record = { ...structuredClone(recordedGame(undefined, 7, 80)), name: '\u001b[2Jgone' };
  const at = record.entries.findIndex(({ order }) => order.type === 'move');
  record.entries[at].events[0].mpSpent++;
  const { status, stdout, stderr } = node(
    bin,
    'check',
    write('edited.json', writeGame(record)),
    write('cut.json', '{ "format": '),
    'absent.json',
    '.',
  );
  expect(status).toBe(1);
  expect(stdout).toContain('game “\ufffd[2Jgone”');
  expect(stderr.trimEnd().split('\n')).toEqual([
    expect.stringContaining(
      `edited.json: Order ${at + 1} (move), at entries[${at}], does not play as recorded`,
    ),
    expect.stringMatching(/^cut.json: Line 1.*ends too soon/),
    'absent.json: There is no such file.',
    '.: This is a folder, not a file.',
  ]);
});

test.each([[['check']], [['chek', 'x']], [['--port', 'http']], [['--prot=1']]])(
  '%j is a mistake in the call',
  (args) => {
    expect(node(bin, ...args)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('--help'),
    });
  },
);

test('simulate runs on its worker threads', () => {
  const { stdout } = node(
    bin,
    'simulate',
    '--scenario',
    'learning',
    '--rust',
    'easy',
    '--cobalt',
    'easy',
    '--games',
    '2',
    '--workers',
    '2',
    '--json',
  );
  expect(JSON.parse(stdout)).toMatchObject({ games: 2 });
});

test('it serves the game under its policy, and nothing else, and says when the port is taken', async () => {
  const { address, port } = await serve();
  const page = await fetch(address);
  expect(page.headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';/);
  const [, script] = /<script[^>]* src="(.*?)"/.exec(await page.text());
  expect((await fetch(new URL(script, address))).headers.get('content-type')).toContain('javascript');
  expect(await (await fetch(`${address}licences.txt`)).text()).toMatch(/pixi\.js[^]*react-dom/);
  for (const path of ['absent', '..%2fpackage.json', '%', '%00'])
    expect((await fetch(address + path)).status).toBe(404);
  expect((await fetch(address, { method: 'POST' })).status).toBe(405);
  expect(node(bin, '--port', port, '--no-open')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Port ${port} is already in use`),
  });
});

test('without libsql it serves the page, and says why it cannot referee', async () => {
  const { address } = await serve();
  expect((await serverInfo(address)).error.message).toContain('SQLite cannot be loaded');
  expect((await fetch(address)).status).toBe(200);
});

test('with libsql it hosts a game, which the online bot of docs/api.md plays, and which outlasts a clean stop', async () => {
  const install = ['install', '--prefer-offline', '--ignore-scripts', '--no-audit', '--silent', '--prefix=.'];
  rmSync(join(home, 'package-lock.json'));
  rmSync(join(home, 'node_modules'), { recursive: true });
  expect(runNpm(install, { cwd: home })).toBe(true);
  const { server, address } = await serve();
  const log = text(server.stdout);
  const links = valueOf(
    await createGame(address, { ...STANDARD_SCENARIOS.learning, lastTurn: 2 }, { autoSetup: true }),
  );
  const script = examplesIn('docs/api.md', 'js').find((example) => example.includes('salvage-wars/online'));
  const bot = spawn(process.execPath, [write('online-bot.js', script), links.cobalt], { cwd: home });
  onTestFinished(() => void bot.kill());
  const ended = Promise.all([text(bot.stdout), text(bot.stderr), once(bot, 'exit')]);
  const rust = await joined(links.rust);
  const [result] = await Promise.all([ended, playOn(rust)]);
  expect(result).toEqual([expect.stringMatching(/wins on turn \d/), '', [0, null]]);
  expect(node(bin, 'check', 'online.game.json').stdout).toContain('Every order plays again');

  const stopped = once(server, 'exit');
  server.kill('SIGTERM');
  // Windows has no such signal, and ends the process outright.
  expect(await stopped).toEqual(process.platform === 'win32' ? [null, 'SIGTERM'] : [0, null]);
  expect(await log).toMatch(/^\S+Z Game \w{6} is created\.\n$/);
  const again = await joined(on({ url: (await serve()).address }, rust.link));
  expect([again.side, again.getSnapshot().status.toAct]).toEqual(['rust', null]);
});
