import type { Page } from '@playwright/test';
import { skirmish } from '../tests/support/skirmish.ts';
import { boardReady, button, clickHex, endPhase, ordering } from './support/game.ts';
import { openRecord } from './support/open-record.ts';
import { expect, test } from './support/test.ts';

/** As a browser's translator does: it joins neighbouring texts, and swaps each for an element of its own. */
const translate = (page: Page) =>
  page.evaluate(() => {
    const root = document.getElementById('root');
    root.normalize();
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts.filter(({ parentElement }) => !parentElement.closest('font')))
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
  });

test('a translated page plays on, and shows what an untranslated one does', async ({ page }) => {
  async function play(eachStep: () => Promise<unknown>) {
    await openRecord(page, { ...skirmish({ sites: {} }), seed: seeds++ });
    const shown = [];
    for (let step = 0; step < 4; step++) {
      await eachStep();
      await page.keyboard.press('n');
      await eachStep();
      await endPhase(page);
      shown.push(await page.locator('.table-bar, .table-side').allTextContents());
    }
    return shown;
  }
  let seeds = 1;
  expect(await play(() => translate(page))).toEqual(await play(async () => {}));
});

test('the page follows the browser’s text size', async ({ page }) => {
  await page.goto('./');
  const height = async () => (await button(page, 'Quick start').boundingBox()).height;
  const before = await height();
  await (await page.context().newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 24 } });
  await expect.poll(async () => Math.round(((await height()) / before) * 10)).toBe(15);
});

test('by keyboard, the focus stays in the panel once a hint is followed', async ({ page }) => {
  await openRecord(page, skirmish());
  await page.keyboard.press('h');
  await button(page, 'Do it').focus();
  await ordering(page, () => page.keyboard.press('Enter'));
  await expect(page.getByRole('region', { name: 'Selection' })).toBeFocused();
});

test('by keyboard, Build is a few Tabs away and a refusal’s button is the next', async ({ page }) => {
  await openRecord(page, skirmish({ phase: 'factory' }));
  await button(page, 'End phase').focus();
  for (
    let tabs = 0;
    !(await page.evaluate(() => document.activeElement.ariaLabel?.startsWith('Build')));
    tabs++
  ) {
    expect(tabs).toBeLessThan(12);
    await page.keyboard.press('Tab');
  }
  await endPhase(page);
  await page.keyboard.press('n');
  await clickHex(page, '2922');
  await button(page, 'Head that way').waitFor();
  await page.keyboard.press('Tab');
  await expect(page.locator('.notice button').first()).toBeFocused();
});

test('in any small window the map keeps half the height, and the main button is in sight', async ({
  page,
}) => {
  const screens = [
    [() => openRecord(page, skirmish()), 'End phase'],
    [() => page.goto('./#/lessons/moving'), 'End phase'],
    [() => page.goto('./#/replay/example/air-raid'), 'Play'],
  ] as const;
  for (const [open, main] of screens) {
    await open();
    await button(page, main).waitFor();
    await boardReady(page);
    for (const [width, height] of [
      [640, 300],
      [760, 620],
      [1000, 300],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(button(page, main)).toBeInViewport({ ratio: 1 });
      await expect
        .poll(async () => (await page.getByTestId('board').boundingBox()).height)
        .toBeGreaterThanOrEqual(height / 2);
    }
  }
});
