import type { Page } from '@playwright/test';
import { button } from './support/game.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const figure = (page: Page, name: string) =>
  page.getByRole('region', { name: 'Picture and figures' }).locator(`dt:text-is("${name}") + dd`);

/** A hover drone with one laser. */
async function designRobot(page: Page) {
  await page.goto('./#/brikwars/workshop');
  await button(page, 'New robot').click();
  await page.getByLabel('Name', { exact: true }).fill('Wasp');
  await page.getByLabel('System', { exact: true }).selectOption('Hover');
  await page.getByLabel('Armor (dice)').fill('3D10 + 4');
  await expect(figure(page, 'Mass')).toHaveText('5');
  await page.getByLabel('Armor (dice)').fill('2d10+4');

  await page.getByLabel('Engine Power').fill('8');
  await expect(page.getByRole('list', { name: 'Broken rules' })).toContainText('Power 8 needs Size 64');
  await button(page, 'Add a weapon').focus();
  await page.keyboard.press('ControlOrMeta+z');
  await button(page, 'Add a weapon').click();
  await button(page, 'Add a Brain').click();
  await expect(figure(page, 'Cost')).toHaveText('42');
  await expect(figure(page, 'Move')).toHaveText('17"');
  await expect(page.getByRole('table', { name: 'The bill' })).toContainText('(24 + 15 + 4²) / 20 = 2.75');
}

async function programRobot(page: Page) {
  await button(page, 'Write its program').click();
  await button(page, 'Add a combat line').click();
  await button(page, 'Add a movement line').click();
  await page.getByLabel('Always').selectOption('Keep a distance');
  await page.getByLabel('Inches').fill('18');
  await button(page, 'Move line 2 up').click();
  await expect(page.getByTestId('problem-count')).toHaveText('Breaks no rule');
}

async function winInTheArena(page: Page) {
  await page.getByRole('link', { name: 'Arena' }).click();
  await expect(page.getByRole('heading', { name: '2 × Wasp' })).toBeVisible();
  const verdict = page.getByRole('region', { name: 'Fight' }).getByRole('status');
  await button(page, 'Run 100 fights').click();
  await expect(verdict).toContainText('You beat The Wind-Ups!', { timeout: 60_000 });
  await expect(page.getByRole('list', { name: 'Program' })).toContainText('Obeyed in 100% of its moves.');
  await expectAccessible(page);

  await button(page, 'Erase line 2').click();
  await expect(verdict).toContainText('Run again to compare.');
  await button(page, 'Run 100 fights').click();
  await button(page, 'Cancel').click();
  await button(page, 'Undo').click();
  await expect(verdict).toContainText('You beat The Wind-Ups!');

  await button(page, 'Watch one fight').click();
  await expect(page.getByText('Keep 18" from the nearest enemy.').first()).toBeVisible();
  await page.getByRole('link', { name: 'Back to the arena' }).click();
  await page.reload();
  await expect(page.getByRole('button', { name: /The Wind-Ups/ })).toContainText('Beaten');
}

test('a robot is designed, programmed and printed, and wins in the arena', async ({ page }) => {
  await designRobot(page);
  await programRobot(page);
  await expectAccessible(page);
  await expect(page.getByTestId('save-state')).toHaveText('Saved');
  await page.reload();

  // No one is there to answer the browser's own dialog.
  await page.evaluate(() => void (window.print = () => (document.body.dataset.printing = 'yes')));
  await button(page, 'Print').click();
  await expect(page.locator('body')).toHaveAttribute('data-printing', 'yes');
  await page.emulateMedia({ media: 'print' });
  const card = page.getByRole('article', { name: 'Card of Wasp' });
  await expect(card).toContainText('42 points');
  await expect(card.getByRole('listitem')).toHaveText([
    'Keep 18" from the nearest enemy.',
    'If an enemy is in range, fire at the nearest enemy.',
  ]);
  await expect(page.getByRole('button')).toHaveCount(0);
  const pdf = await page.pdf({ format: 'Letter' });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  await page.emulateMedia({ media: 'screen' });
  await winInTheArena(page);
});
