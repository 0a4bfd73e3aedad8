import type { Page } from '@playwright/test';
import { skirmish } from '../tests/support/skirmish.ts';
import {
  beat,
  boardReady,
  button,
  expectStage,
  fixDice,
  ordering,
  pointOf,
  stageOf,
} from './support/game.ts';
import { openRecord } from './support/open-record.ts';
import { expect, expectAccessible, test } from './support/test.ts';

/** Presses Tab until a control has the focus, and then Enter. */
async function tabTo(page: Page, name: string | RegExp, role: 'button' | 'link' = 'button') {
  const control = page.getByRole(role, { name, exact: true });
  await control.waitFor();
  for (
    let presses = 0;
    !(await control.evaluate((element) => element === document.activeElement));
    presses++
  ) {
    expect(presses).toBeLessThan(80);
    await page.keyboard.press('Tab');
  }
  await beat(page);
  await page.keyboard.press('Enter');
}

const press = (page: Page, key: string) => ordering(page, () => page.keyboard.press(key));

async function pickByNumber(page: Page, hex: string) {
  await page.keyboard.press('m');
  await page.keyboard.type(hex);
  await press(page, 'Enter');
}

test('a game is set up, played and ended by keyboard alone', async ({ page }) => {
  await fixDice(page);
  await page.goto('./');
  await expectAccessible(page);
  await tabTo(page, 'New game', 'link');
  await button(page, 'Start the game').waitFor();
  await expectAccessible(page);
  await tabTo(page, 'Start the game');
  await boardReady(page);
  await expectAccessible(page);
  await pickByNumber(page, '1726');
  await tabTo(page, 'Place all 19 chits for us');
  await tabTo(page, 'South edge');
  for (const buyer of ['first', 'second']) {
    await tabTo(page, 'Ready');
    if (buyer === 'first') await expectAccessible(page);
    await ordering(page, () => tabTo(page, 'Buy this force'));
  }
  await pickByNumber(page, '1928');
  await press(page, 'd');
  await pickByNumber(page, '1020');
  for (const key of ['d', 'e', 'd', 'e']) await press(page, key);
  expect(await stageOf(page)).toMatch(/^1 \w+ move$/);

  await page.keyboard.press('n');
  await pickByNumber(page, '1120');
  await expect(page.getByTestId('game')).toContainText('moves from 1020 to 1120.');
  await press(page, 'u');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('End phase');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await tabTo(page, 'Menu');
  await tabTo(page, 'Concede');
  await expect(page.getByRole('dialog', { name: /^Concede for/ })).toBeVisible();
  await beat(page);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: /wins$/ })).toContainText('has conceded');
});

test('units, destinations and targets are named lists, and events are announced', async ({ page }) => {
  await openRecord(page, skirmish({ sites: {} }));
  await page.getByRole('tab', { name: 'Units' }).click();
  await page
    .getByRole('list', { name: 'Rust’s units' })
    .getByRole('button', { name: 'JB r1 in 1521, 3 MPs left' })
    .click();
  const destinations = page.getByRole('combobox', { name: 'Destinations' });
  await destinations.focus();
  await destinations.selectOption({ label: '1520, clear, road: Rust JB r2; 1 MP' });
  await ordering(page, () => button(page, 'Move').click());
  await expect(page.locator('[aria-live=polite]').getByText('JB r1 moves from 1521 to 1520.')).toBeAttached();
  await press(page, 'e');
  await expect(page.getByRole('list', { name: 'Targets' }).getByRole('listitem')).toHaveCount(1);
  await page.keyboard.press('n');
  await press(page, 'a');
  await expect(page.getByTestId('game')).toContainText('JB r1 and JB r2 attack RB c1 (6 to 2, 3:1)');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });

  test('a tap previews, a second confirms, and the panels are a sheet', async ({ page }) => {
    const tap = async (hex: string) => {
      const { x, y } = await pointOf(page, hex);
      await page.touchscreen.tap(x, y);
    };
    await openRecord(page, skirmish({ sites: {} }));
    await tap('1521');
    await expect(page.getByRole('heading', { name: 'Jack Bopper r1' })).toBeVisible();
    await beat(page);
    await tap('1321');
    await expect(page.getByTestId('map-note')).toContainText('Tap again to confirm.');
    await expect(page.getByTestId('game')).toHaveAttribute('data-entries', '0');
    await beat(page);
    await ordering(page, () => tap('1321'));
    await button(page, 'Raise the panels').tap();
    await page.getByRole('tab', { name: 'Log' }).tap();
    await expect(page.getByRole('list', { name: 'Log' })).toContainText('JB r1 moves from 1521 to 1321.');
    await button(page, 'End phase').tap();
    await expectStage(page, '6 rust attack');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await expectAccessible(page);
  });

  test('picking a target brings its odds and the attack button into sight', async ({ page }) => {
    await openRecord(page, skirmish({ phase: 'attack' }));
    const { x, y } = await pointOf(page, '1620');
    await page.touchscreen.tap(x, y);
    await expect(page.getByRole('row', { name: /^Target destroyed/ })).toBeInViewport({ ratio: 1 });
    await expect(button(page, 'Roll the attack')).toBeInViewport({ ratio: 1 });
  });
});
