import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright';
import { boardReady, button, pointOf } from '../e2e/support/game.ts';
import { openRecord } from '../e2e/support/open-record.ts';
import { historyOf, type SalvageRecord } from '../src/games/salvage-wars/files/record.ts';
import { actInPlace } from '../src/games/salvage-wars/rules/act.ts';
import { attackersOf, enemyPieces } from '../src/games/salvage-wars/rules/combat/attack.ts';
import { unitsOf } from '../src/games/salvage-wars/rules/lookup.ts';
import { attackOdds, reachable, STANDARD_SCENARIOS } from '../src/index.ts';
import { midGame } from '../tests/support/mid-game.ts';
import { framesOf, panTime } from './page/pan-time.ts';
import { scriptTimes } from './page/script-time.ts';
import { DIST, withSite } from './page/site.ts';
import { percentile, report } from './report.ts';

const CLICKS = 200;
/** Ample for a click to be stored and drawn. */
const SETTLE_MS = 150;

async function firstGame(page: Page) {
  const scripts = new Set<string>();
  page.on(
    'request',
    (request) => request.url().endsWith('.js') && scripts.add(new URL(request.url()).pathname),
  );
  await page.goto('./');
  await button(page, 'Quick start').waitFor();
  const ms = await page.evaluate(`new Promise((resolve) => {
    const start = performance.now();
    [...document.querySelectorAll('button')].find((each) => each.textContent === 'Quick start').click();
    const look = () => document.querySelector('[data-ready=true]') ? setTimeout(() => resolve(performance.now() - start)) : requestAnimationFrame(look);
    look();
  })`);
  await page.keyboard.press('n');
  await page.getByRole('group', { name: 'Standing order' }).waitFor();
  await page.close();
  return {
    ms: ms as number,
    bytes: [...scripts].reduce((sum, path) => sum + gzipSync(readFileSync(join(DIST, path))).length, 0),
  };
}

/** Selects, moves, attacks and ends phases, following the game in the engine to know where to click. */
function clickTimes(page: Page, record: SalvageRecord) {
  const history = historyOf(record);
  const { state } = history.at(history.length);
  return scriptTimes(page, async (measure) => {
    let clicks = 0;
    async function click({ x, y }: { x: number; y: number }) {
      await page.mouse.move(x, y);
      await pause(40);
      await measure(() => page.mouse.click(x, y).then(() => pause(SETTLE_MS)));
      clicks++;
    }
    async function press(name: string) {
      await button(page, name).scrollIntoViewIfNeeded();
      const box = await button(page, name).boundingBox();
      await click({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
    }
    const pick = async (id: string) =>
      click(await page.evaluate((piece) => window.salvageBoard.pointOfPiece(piece), id));
    while (clicks < CLICKS && !state.outcome) {
      for (const unit of state.phase === 'move' ? unitsOf(state, state.side) : []) {
        const taken = new Set([...state.units, ...state.complexes].map(({ hex }) => hex));
        const to = reachable(state, unit.id).find(({ hex }) => !taken.has(hex));
        if (!to) continue;
        await pick(unit.id);
        await click(await pointOf(page, to.hex));
        actInPlace(state, { type: 'move', unit: unit.id, path: to.path });
        await page.keyboard.press('Escape');
      }
      for (const target of state.phase === 'attack' ? enemyPieces(state) : []) {
        const attackers = attackersOf(state, target).map(({ id }) => id);
        if (!attackOdds(state, attackers, target.id).ok) continue;
        await pick(target.id);
        await press('Roll the attack');
        actInPlace(state, { type: 'attack', attackers, target: target.id });
      }
      await press('End phase');
      if (await page.getByText('Press End phase again').isVisible()) await press('End phase');
      actInPlace(state, { type: 'endPhase' });
      await page
        .locator(`[data-turn="${state.turn}"][data-side=${state.side}][data-phase=${state.phase}]`)
        .waitFor();
    }
  });
}

/** Has the computer play both sides of a new game of Advanced to its end. */
async function watchGame(page: Page, level: string, seed: number) {
  await page.getByRole('link', { name: 'New game' }).click();
  await page.getByRole('radio', { name: /^Advanced/ }).check();
  for (const choice of await page.getByRole('radio', { name: level }).all()) await choice.check();
  await page.getByLabel(/^Seed/).fill(String(seed));
  await button(page, 'Start the game').click();
  await boardReady(page);
  await button(page, 'Skip').click();
}

async function heapAfterGames(page: Page) {
  const devTools = await page.context().newCDPSession(page);
  const heaps = [];
  await page.goto('./');
  for (let game = 1; game <= 10; game++) {
    await watchGame(page, 'Easy', game);
    await page.locator('dialog[open]').waitFor({ timeout: 300_000 });
    await devTools.send('HeapProfiler.collectGarbage');
    heaps.push((await devTools.send('Runtime.getHeapUsage')).usedSize / 1e6);
  }
  return heaps;
}

async function longestStall(page: Page) {
  await page.goto('./');
  await watchGame(page, 'Hard', 1);
  await page.waitForFunction(
    () => Number(document.querySelector<HTMLElement>('[data-turn]')?.dataset.turn) >= 3,
  );
  return (await page.evaluate(`new Promise((resolve) => {
    let [last, longest] = [performance.now(), 0];
    setInterval(() => { longest = Math.max(longest, performance.now() - last); last = performance.now(); }, 4);
    setTimeout(() => resolve(longest), 8000);
  })`)) as number;
}

await withSite(async (open) => {
  const starts = [];
  for (let n = 0; n < 5; n++) starts.push(await firstGame(await open()));
  report('JavaScript loaded for the first game, gzipped', starts[0].bytes / 1000, 'kB', { atMost: 320 });
  report(
    'Quick start to a playable map',
    percentile(
      starts.map(({ ms }) => ms),
      0.5,
    ),
    'ms',
    { atMost: 1000 },
  );

  const record = midGame(STANDARD_SCENARIOS.advanced, 1, 11);
  // Without animation, the script after a click is that of its result alone.
  const page = await open({ reducedMotion: 'reduce' });
  await openRecord(page, record);
  // An imported game first plays its last turn.
  await page.keyboard.press('Escape');
  await pause(2000);
  const clicks = await clickTimes(page, record);
  report('Script time from a click to its result drawn, median', percentile(clicks, 0.5), 'ms', {
    atMost: 10,
  });
  report('Script time from a click to its result drawn, 99th percentile', percentile(clicks, 0.99), 'ms', {
    atMost: 50,
  });
  await page.close();

  for (const deviceScaleFactor of [1, 2]) {
    const panned = await open({ deviceScaleFactor });
    await openRecord(panned, record);
    await panned.keyboard.press('Escape');
    report(
      `Script time per frame while panning, at pixel ratio ${deviceScaleFactor}`,
      await panTime(panned),
      'ms',
      { atMost: 2 },
    );
    await pause(1500);
    const before = await framesOf(panned);
    await pause(3000);
    if (deviceScaleFactor === 1)
      report('Frames drawn in three idle seconds', (await framesOf(panned)) - before, '', { atMost: 0 });
    await panned.close();
  }

  const watched = await open();
  report(
    'Longest stall of the page while two hard players race through Advanced',
    await longestStall(watched),
    'ms',
  );
  await watched.close();
  const heaps = await heapAfterGames(await open());
  report('Heap after ten games in one tab', heaps[9], 'MB', { atMost: 150 });
  report('Heap growth from the fifth game to the tenth', heaps[9] - heaps[4], 'MB');
});
