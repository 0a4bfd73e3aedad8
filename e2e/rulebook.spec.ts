import type { Page } from '@playwright/test';
import { button, quickStart } from './support/game.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const rule = (page: Page, id: string) => page.locator(`[data-rule="${id}"]`);

test('the rulebook is searched, and its links followed', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Rules').click();
  await expect(page.getByRole('searchbox')).toBeFocused();
  await page.keyboard.type('combat table');
  await expect(rule(page, '7.1')).toBeHidden();
  await expect(rule(page, '8.2').locator('mark').first()).toBeVisible();
  await expect(rule(page, '8.2').getByRole('img', { name: 'Origin: Reconstructed' }).first()).toBeVisible();
  await expectAccessible(page);
  await button(page, 'rule 8.8').click();
  await expect(rule(page, '8.8')).toBeFocused();
  await expect(rule(page, '8.8')).toBeInViewport();
  await button(page, 'Glossary and credits').click();
  await expect(rule(page, 'glossary')).toBeInViewport();
  await page.getByRole('searchbox').fill('zeppelin');
  await expect(page.getByText('No rule has all of those words')).toBeVisible();
  await button(page, 'Close').click();
  await expect(button(page, 'Rules')).toBeFocused();
});

test('a link in a game opens its rule, with that game’s numbers, on a phone too', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await quickStart(page);
  await page.getByRole('tab', { name: 'Log' }).click();
  await button(page, 'rule 3.7').last().click();
  await expect(rule(page, '3.7')).toBeFocused();
  await expect(rule(page, '3.7')).toBeInViewport();
  await expect(rule(page, '3.4')).toContainText('In Learning: Each side has 40 RPs');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
});
