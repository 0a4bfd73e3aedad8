import type { Page } from '@playwright/test';
import { beat, boardReady, button, clickHex, expectStage, ordering, pointOf } from './support/game.ts';
import { expect, expectAccessible, test } from './support/test.ts';

async function buy(page: Page, types: string[]) {
  await button(page, 'Ready').click();
  await button(page, 'Clear').click();
  for (const type of types) await button(page, `More ${type}s`).click();
  await button(page, 'Buy this force').click();
}

test('two people play Helltank by clicks, from purchase to result', async ({ page }) => {
  const prompt = page.getByTestId('prompt');
  const panels = page.getByRole('complementary', { name: 'Panels' });
  const pick = (hex: string) => ordering(page, () => clickHex(page, hex));

  await page.goto('./');
  await page.getByRole('link', { name: 'Choose a battle of Helltank' }).click();
  await page.getByRole('radio', { name: /^Blockbuster/ }).check();
  // Cobalt wins the initiative, and the next two dice are 3 and 1.
  await page.getByLabel('Seed').fill('2');
  await button(page, 'Start the game').click();
  await boardReady(page);
  await buy(page, ['IFV', 'IFV', 'IFV']);
  await buy(page, ['Tank', 'Gun']);

  await expectStage(page, '0 rust deploy');
  for (const hex of ['1012', '1113', '0508']) await pick(hex);
  await expect(prompt).toContainText('14 minefields');
  await button(page, 'End deployment').click();

  await expectStage(page, '1 cobalt execute');
  await page.getByRole('tab', { name: 'Units' }).click();
  await expect(panels).toContainText('Face-down unit');
  await expect(panels).not.toContainText(/Gun|IFV/);
  await button(page, 'Bring on a unit').click();
  await pick('0810');

  await expectStage(page, '1 rust opFire');
  await expect(prompt).toContainText(/IFV c\d\d enters 0608 .*83% to hit it with Tank/);
  await ordering(page, () => button(page, 'Wait').click());
  await expect(prompt).toContainText('enters 0709');
  await expectAccessible(page);
  await button(page, 'Fire 83%').click();

  await expectStage(page, '1 rust execute');
  await clickHex(page, '1012');
  await button(page, 'Do nothing').click();
  await expectStage(page, '1 cobalt execute');
  await button(page, 'Bring on a unit').click();
  await pick('0409');
  await button(page, 'Done').click();

  await expect(prompt).toContainText('Face-down unit');
  await expect(page.getByLabel('Destinations')).toHaveCount(0);
  await button(page, 'Look in secret').click();
  await beat(page);
  await button(page, 'Ready').click();
  const { x, y } = await pointOf(page, '0409');
  await page.mouse.move(x, y);
  await expect(page.getByTestId('map-note')).toContainText('67%, or 33% if it evades');
  await pick('0409');

  await expectStage(page, '1 cobalt evade');
  await expect(page.getByText('secrets are showing')).toHaveCount(0);
  await button(page, 'Evade').click();
  await button(page, 'Done').click();

  await expectStage(page, '1 cobalt execute');
  await button(page, 'Bring on a unit').click();
  await clickHex(page, '0508');
  const result = page.getByRole('dialog', { name: 'Rust wins' });
  await expect(result).toContainText('One side has no unit left');
  await result.getByRole('button', { name: 'Close' }).click();
  await page.getByRole('tab', { name: 'Log' }).click();
  const log = page.getByRole('list', { name: 'Log' });
  for (const line of [/Tank r\d\d OpFires at 0709/, /IFV c\d\d evades/, /minefield in 0508 goes off/])
    await expect(log).toContainText(line);
});
