import type { Page } from '@playwright/test';
import { skirmish } from '../tests/support/skirmish.ts';
import { boardReady, button, clickHex, clickPiece, endPhase, ordering } from './support/game.ts';
import { openRecord } from './support/open-record.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const programs = (page: Page, side: string) => page.getByRole('region', { name: `${side}’s programs` });

/** All that the page holds and the map shows, in each panel, up to the warning of End phase. */
async function everythingShown(page: Page) {
  const shown = [];
  await expect(page.getByTestId('banner')).toBeHidden();
  await page.keyboard.press('t');
  await clickPiece(page, 'r2');
  for (const name of ['Units', 'Factory', 'Salvage', 'Programs', 'Log']) {
    await page.getByRole('tab', { name }).click();
    await expect(page.getByRole('group', { name: 'Standing order' })).toBeVisible();
    shown.push((await page.locator('.table-screen').innerHTML()).replace(/_r_\w+?_/g, ''));
  }
  shown.push((await page.getByTestId('board').screenshot()).toString('base64'));
  await ordering(page, () => button(page, 'End phase').click());
  return shown;
}

test('on a shared screen, changing only the programs changes nothing on the page', async ({ page }) => {
  await openRecord(page, skirmish({ phase: 'attack' }));
  const first = await everythingShown(page);
  await openRecord(
    page,
    skirmish({ phase: 'attack', programs: { rust: { JB: 'DB', BB: 'SB' }, cobalt: { BB: 'TB', RB: 'JB' } } }),
  );
  expect(await everythingShown(page)).toEqual(first);
});

test('programs show only while their owner holds the button', async ({ page }) => {
  await openRecord(page, skirmish());
  await page.getByRole('tab', { name: 'Programs' }).click();
  await expect(programs(page, 'Rust').locator('.masked')).toHaveCount(4);
  await button(page, 'Hold to peek').hover();
  await page.mouse.down();
  await expect(programs(page, 'Rust')).toContainText(/JBs hunt\s*RBs/);
  await expect(programs(page, 'Cobalt').locator('.masked')).toHaveCount(4);
  await page.mouse.up();
  await expect(programs(page, 'Rust').locator('.masked')).toHaveCount(4);
});

test('a hidden screen is handed over, tells what was missed, and hides again on reload', async ({ page }) => {
  await openRecord(page, skirmish({ sites: {} }, { screen: 'hidden' }));
  await expectAccessible(page);
  await button(page, 'Ready').click();
  await clickPiece(page, 'r1');
  await ordering(page, () => clickHex(page, '1321'));
  await endPhase(page);
  await endPhase(page);
  await expect(page.getByRole('dialog', { name: 'Over to Cobalt' })).toBeVisible();
  await button(page, 'Ready').click();
  await expect(page.getByRole('region', { name: 'Since your last turn' })).toContainText(
    'JB r1 moves from 1521 to 1321.',
  );
  await page.getByRole('tab', { name: 'Programs' }).click();
  await expect(programs(page, 'Cobalt')).toContainText(/BBs hunt\s*JBs/);
  await expect(programs(page, 'Rust').locator('.masked')).toHaveCount(4);
  await page.reload();
  await boardReady(page);
  await expect(page.getByRole('dialog', { name: 'Over to Cobalt' })).toBeVisible();
});
