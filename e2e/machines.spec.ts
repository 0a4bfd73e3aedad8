import type { Page } from '@playwright/test';
import { skirmish } from '../tests/support/skirmish.ts';
import { button, endPhase, ordering } from './support/game.ts';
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
