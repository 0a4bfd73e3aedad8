import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { build } from '../scripts/build.mjs';
import { STANDARD_SCENARIOS } from '../src/index.ts';
import { midGame } from '../tests/support/mid-game.ts';
import { openTable, storeGames } from './online/tables.ts';
import { percentile, report } from './report.ts';

const SECONDS = 10;
const WARM_UP_SECONDS = 2;
/** Each game has an order this often. */
const ORDER_EVERY_MS = 5000;
const TURN = 8;

const records = [1, 2, 3, 4].map((seed) => midGame(STANDARD_SCENARIOS.basic, seed, TURN));

/** The built command, on SQLite in a temporary folder. */
async function startServer(folder: string) {
  const execArgv = ['--import', new URL('online/usage.mjs', import.meta.url).href];
  const child = fork('lib/main.js', ['--port', '0', '--no-open', '--data', folder], {
    execArgv,
    silent: true,
  });
  const [url] = /http:\S+/.exec(String(await once(child.stdout, 'data')));
  child.stdout.resume();
  const usage = async () => (child.send('usage'), (await once(child, 'message'))[0]);
  return { url, usage, stop: () => (child.kill(), once(child, 'exit')) };
}

/** Gives orders by the clock, whether or not the last was answered, so that a slow server cannot hide. */
async function play(tables, seconds: number): Promise<number[]> {
  const gap = ORDER_EVERY_MS / tables.length;
  const start = performance.now();
  const times = [];
  for (let n = 0; n * gap < seconds * 1000; n++) {
    const early = start + n * gap - performance.now();
    if (early > 0) await pause(early);
    tables.push(tables.shift());
    times.push(tables[0].timeOrder());
  }
  return Promise.all(times);
}

async function measure(games: number) {
  const folder = mkdtempSync(join(tmpdir(), 'salvage-wars-'));
  const passes = await storeGames(folder, records, games);
  const server = await startServer(folder);
  const tables = [];
  try {
    await fetch(`${server.url}health`);
    const empty = await server.usage();
    while (passes.length > 0)
      tables.push(...(await Promise.all(passes.splice(0, 20).map((pass) => openTable(server.url, pass)))));
    // So many joins may have used up this address's quota, which comes back in two seconds.
    await pause(2000);
    await play(tables, WARM_UP_SECONDS);
    const before = await server.usage();
    const times = await play(tables, SECONDS);
    const after = await server.usage();
    return { times, cpu: after.cpu - before.cpu, memory: after.memory, growth: after.memory - empty.memory };
  } finally {
    for (const table of tables) table.close();
    await server.stop();
    rmSync(folder, { recursive: true });
  }
}

if (!(await build())) throw new Error('The build failed.');
const [small, large] = [await measure(100), await measure(1000)];
const orders = percentile(
  records.map(({ entries }) => entries.length),
  0.5,
);
console.log(`Online: 1,000 games of Basic from turn ${TURN} (about ${orders} orders), on 2,000 sockets`);
report('Orders', large.times.length / SECONDS, 'a second');
report('From an order to both seats seeing it, median', percentile(large.times, 0.5), 'ms');
report('The same, 99th percentile', percentile(large.times, 0.99), 'ms', { atMost: 50 });
report('Server CPU an order', large.cpu / large.times.length, 'ms', { atMost: 1.5 });
report('Server memory at its peak', large.memory, 'MB', { atMost: 500 });
report('CPU for ten times the games and orders', large.cpu / small.cpu, 'times', { atMost: 11 });
report('Memory added by ten times the games', large.growth / small.growth, 'times', { atMost: 11 });
