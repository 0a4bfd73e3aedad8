import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { build } from 'vite';
import { CHROMIUM_ARGS, findChromium } from '../scripts/browser.mjs';
import { longGame } from './long-game.ts';
import { percentile, report } from './report.ts';

const [EARLY, LATE] = [100, 10_000];
const TRIALS = [
  { length: EARLY, pictured: EARLY },
  { length: LATE, pictured: LATE },
  { length: LATE, pictured: EARLY },
];
const SAVES = 301;

const [bundle] = await build({
  configFile: false,
  logLevel: 'error',
  build: {
    write: false,
    lib: { entry: join(import.meta.dirname, 'saving-page.ts'), formats: ['iife'], name: 'saving' },
  },
});

// A profile on disk, as a player has: a private window keeps its storage in memory.
const profile = mkdtempSync(join(tmpdir(), 'salvage-wars-'));
const browser = await chromium.launchPersistentContext(profile, {
  executablePath: findChromium(),
  args: CHROMIUM_ARGS,
});
try {
  const body = `<meta charset="utf-8"><script>${bundle.output[0].code}</script>`;
  // Only an isolated page gets a clock finer than a tenth of a millisecond.
  const headers = {
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Embedder-Policy': 'require-corp',
  };
  await browser.route('**', (route) => route.fulfill({ contentType: 'text/html', headers, body }));
  const page = await browser.newPage();
  await page.goto('http://localhost/');
  const text = JSON.stringify(longGame(LATE + SAVES));
  const games = await page.evaluate((args) => window.saving.timeSaves(...args), [text, TRIALS, SAVES]);
  const [early, late, lateAlike] = games.map(({ times }) => percentile(times, 0.5));
  report('Saving order 100 in Chromium', early, 'ms');
  report('Saving order 10,000 in Chromium', late, 'ms');
  report('The later save against the earlier', Math.round((late / early) * 10) / 10, 'times', { atMost: 1 });
  // The later position has more pieces. This tells their cost from that of the game's length.
  report('The same, with the earlier position as its thumbnail', lateAlike / early, 'times');

  const openings = [];
  for (let n = 0; n < 5; n++) {
    await page.reload();
    openings.push(await page.evaluate((id) => window.saving.timeOpening(id), games[1].id));
  }
  report('Opening 10,000 orders from storage in Chromium', percentile(openings, 0.5), 'ms', { atMost: 500 });
} finally {
  await browser.close();
  rmSync(profile, { recursive: true, force: true });
}
