import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { randomAt } from '../src/core/dice.ts';
import { historyOf, parseGame, writeGame } from '../src/index.ts';
import { longGame } from './long-game.ts';
import { percentile, report, timed } from './report.ts';

const ORDERS = 10_000;

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

function open(text: string) {
  const result = parseGame(text);
  if (!result.ok) throw new Error(result.error.message);
  return { record: result.value, history: historyOf(result.value) };
}

const median = (work: () => unknown, runs: number) =>
  percentile(
    Array.from({ length: runs }, () => timed(work)),
    0.5,
  );

function heapOf(text: string) {
  const used = () => (collect(), process.memoryUsage().heapUsed);
  const before = used();
  const game = open(text);
  const bytes = used() - before;
  // Naming the game here keeps it from being collected before it is measured.
  return { bytes, game };
}

const record = longGame(ORDERS * 10);
const [short, long] = [ORDERS, ORDERS * 10].map((length) =>
  writeGame({ ...record, entries: record.entries.slice(0, length) }),
);

report(
  'Open a 10,000-order game from its text, the first time',
  timed(() => open(short)),
  'ms',
  { atMost: 500 },
);
const shortMs = median(() => open(short), 7);
report('Open a 10,000-order game from its text, median of 7', shortMs, 'ms', { atMost: 500 });

const { history } = open(short);
const seeks = Array.from({ length: 2000 }, (_, n) =>
  timed(() => history.at(Math.floor(randomAt(1, n) * ORDERS))),
);
report('Seek anywhere in it, 99th percentile of 2,000', percentile(seeks, 0.99), 'ms', { atMost: 16 });

const [shortHeap, longHeap] = [short, long].map((text) => heapOf(text).bytes);
report('Its file', short.length / 1e6, 'MB');
report('Its memory, once open', shortHeap / 1e6, 'MB');
// "About ten times" is taken as twelve at most.
report('Time to open ten times the orders', median(() => open(long), 3) / shortMs, 'times', { atMost: 12 });
report('Memory for ten times the orders', longHeap / shortHeap, 'times', { atMost: 12 });

const tooMany = long.replace('"entries": [', `$&${'{},'.repeat(2_000_000)}`);
report(
  'Refuse that game with two million orders more',
  median(() => parseGame(tooMany), 3),
  'ms',
);
report('Its file', tooMany.length / 1e6, 'MB');
