import { join } from 'node:path';
import type { Page } from 'playwright';
import { withSite } from '../bench/page/site.ts';
import { button, clickPiece, endPhase, pointOf, stageOf } from '../e2e/support/game.ts';
import { openRecord } from '../e2e/support/open-record.ts';
import { historyOf } from '../src/games/salvage-wars/files/record.ts';
import { unitsOf } from '../src/games/salvage-wars/rules/lookup.ts';
import { reachable, STANDARD_SCENARIOS } from '../src/index.ts';
import { midGame } from '../tests/support/mid-game.ts';

// Retakes the pictures in docs/images from the built game.
const record = midGame(STANDARD_SCENARIOS.intermediate, 11, 8);
const history = historyOf(record);
const { state } = history.at(history.length);
const mover = unitsOf(state, state.side).find(({ type }) => type === 'JB') ?? unitsOf(state, state.side)[0];

async function shoot(page: Page, name: string) {
  await page.getByTestId('banner').waitFor({ state: 'hidden' });
  if (await button(page, 'Dismiss').isVisible()) await button(page, 'Dismiss').dispatchEvent('click');
  // The map sharpens a moment after a zoom.
  await page.waitForTimeout(1500);
  await page.screenshot({ path: join(import.meta.dirname, `../docs/images/${name}.jpg`), quality: 85 });
}

async function openAtMove(page: Page) {
  await openRecord(page, record);
  while (!(await stageOf(page)).endsWith('move')) await endPhase(page);
}

await withSite(async (open) => {
  const page = await open({ reducedMotion: 'reduce' });
  await openAtMove(page);
  await clickPiece(page, mover.id);
  const farthest = reachable(state, mover.id).toSorted((a, b) => b.path.length - a.path.length)[0];
  const { x, y } = await pointOf(page, farthest.hex);
  await page.mouse.move(x, y);
  await shoot(page, 'game');

  const battle = record.entries.findLastIndex(
    ({ order }) => order?.type === 'attack' && order.attackers.length > 1,
  );
  const { order } = record.entries[battle];
  // A browser that has the whole game would keep that, and not open its earlier part.
  const earlier = await open({ reducedMotion: 'reduce' });
  await openRecord(earlier, { ...record, entries: record.entries.slice(0, battle) });
  if (order.type === 'attack') await clickPiece(earlier, order.target);
  await earlier.mouse.wheel(0, -400);
  await shoot(earlier, 'attack');
  await earlier.close();

  await page.goto('./#/replay/example/scrap-war?at=end&report');
  await page.getByRole('dialog').waitFor();
  await shoot(page, 'report');

  const phone = await open({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    deviceScaleFactor: 2,
    reducedMotion: 'reduce',
  });
  await openAtMove(phone);
  const counter = await phone.evaluate((id) => window.salvageBoard.pointOfPiece(id), mover.id);
  await phone.touchscreen.tap(counter.x, counter.y);
  await shoot(phone, 'phone');
});
