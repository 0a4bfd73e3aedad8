import { boardReady, button, quickStart } from './support/game.ts';
import { expect, test } from './support/test.ts';

test('H gives a hint in a game, and none in a lesson', async ({ page }) => {
  const loaded: string[] = [];
  page.on('request', (request) => loaded.push(request.url()));
  await page.goto('./#/lessons/moving');
  await boardReady(page);
  await page.keyboard.press('h');
  // The rulebook is asked for later, so once it shows, the computer would have been asked for too.
  await page.keyboard.press('r');
  await expect(page.getByRole('searchbox')).toBeVisible();
  expect(loaded.join()).not.toContain('worker');
  await quickStart(page);
  await page.keyboard.press('h');
  await expect(page.getByRole('group', { name: 'Hint' })).toBeVisible();
  expect(loaded.join()).toContain('worker');
});

test('Back closes the rulebook', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Learn to play' }).click();
  await expect(page.getByText('0 of 5 done')).toBeVisible();
  await button(page, 'Rules').click();
  await expect(page.getByRole('searchbox')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('Ctrl+Z in the balance dialog leaves the scenario alone', async ({ page }) => {
  await page.goto('./#/editor');
  await button(page, 'New scenario').click();
  await button(page, /^Wreck Rush Our own/).click();
  await page.getByRole('tab', { name: 'Scenario' }).click();
  await page.getByLabel('Name', { exact: true }).fill('Mine');
  await button(page, 'Check balance').click();
  await page.getByLabel('Games').press('Control+z');
  await button(page, 'Close').click();
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Mine');
});
