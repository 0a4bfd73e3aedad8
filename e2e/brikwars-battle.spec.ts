import { boardReady, button, clickHex, clickPiece, expectStage, ordering } from './support/game.ts';
import { expect, expectAccessible, test } from './support/test.ts';

test('two people fight a turn of BrikWars by clicks, and it survives a reload', async ({ page }) => {
  const panels = page.getByRole('complementary', { name: 'Panels' });

  await page.goto('./#/new/brikwars');
  // Rust wins the opening roll.
  await page.getByLabel('Seed').fill('1');
  await button(page, 'Start the game').click();
  await boardReady(page);

  await expectStage(page, '1 rust move');
  await clickPiece(page, 'r1');
  await ordering(page, () => clickHex(page, '1528'));
  await expect(panels).toContainText('5 of The Squad move');
  await button(page, 'End movement').click();

  await expectStage(page, '1 rust combat');
  await expect(panels).toContainText('Rust Terrier obeys line 1');
  await expect(panels.getByRole('list', { name: 'Targets' })).toContainText(
    /Fire at Cobalt Sergeant: \d+% to kill/,
  );
  await expectAccessible(page);
  await ordering(page, () => clickPiece(page, 'c1'));
  await expect(panels).toContainText('Cobalt Sergeant is killed');

  await page.reload();
  await boardReady(page);
  await expect(panels).toContainText('Cobalt Sergeant is killed');
  await button(page, 'Menu').click();
  await button(page, /^Concede/).click();
  await button(page, 'Concede').click();
  await expect(page.getByRole('dialog', { name: 'Cobalt wins' })).toContainText('Points left');
});
