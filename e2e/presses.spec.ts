import type { Page } from '@playwright/test';
import { skirmish } from '../tests/support/skirmish.ts';
import { boardReady, button, expectStage, fixDice, ordering, pointOf } from './support/game.ts';
import { openRecord } from './support/open-record.ts';
import { expect, test } from './support/test.ts';

const entries = (page: Page) => page.getByTestId('game');

/** The browser is told when each half happened, so a slow machine can finish `between` and still see one gesture. */
async function doubleClick(page: Page, name: string, between: () => Promise<unknown>) {
  const box = await button(page, name).boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    const at = { x: box.x + box.width / 2, y: box.y + box.height / 2, timestamp: began + clickCount / 10 };
    for (const type of ['mousePressed', 'mouseReleased'] as const)
      await devtools.send('Input.dispatchMouseEvent', { type, button: 'left', clickCount, ...at });
    if (clickCount === 1) await between();
  }
}

test('a double click ends one phase and answers no warning, a held key acts once, and Undo stays quick', async ({
  page,
}) => {
  await openRecord(page, skirmish());
  await doubleClick(page, 'End phase', () => page.getByText('Press End phase again').waitFor());
  await doubleClick(page, 'End phase', () => expectStage(page, '6 rust attack'));
  await ordering(page, () => page.keyboard.press('u'));
  await expectStage(page, '6 rust move');

  await button(page, 'End phase').click();
  await ordering(page, () => page.keyboard.down('e'));
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('e');
  await page.keyboard.up('e');
  await doubleClick(page, 'Undo', () => expectStage(page, '6 rust move'));
  await expect(page.getByText('Nothing to undo yet.')).toBeVisible();
});

test('a double click starts one game, and neither it nor Enter acts for the other player', async ({
  page,
}) => {
  await fixDice(page);
  await page.goto('./');
  await doubleClick(page, 'Quick start', () => boardReady(page));
  await page.goto('./#/');
  await expect(button(page, 'Continue')).toHaveCount(1);

  await page.goto('./#/new');
  await button(page, 'Start the game').click();
  await doubleClick(page, 'Do it for me', () => expect(entries(page)).toHaveAttribute('data-entries', '1'));
  await expect(button(page, 'Place all 19 chits for us')).toBeVisible();

  await openRecord(page, skirmish({}, { screen: 'hidden' }));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Over to Rust' })).toBeVisible();
});

test('giving a side to the computer asks before it shows the other person’s secrets', async ({ page }) => {
  await openRecord(page, skirmish());
  await page.getByRole('tab', { name: 'Programs' }).click();
  await button(page, 'Menu').click();
  const easy = page.getByRole('group', { name: /^Rust is played/ }).getByRole('radio', { name: /^Easy/ });
  await easy.click();
  await expect(page.getByRole('dialog', { name: 'Show Cobalt’s secrets?' })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(easy).not.toBeChecked();
  await expect(page.locator('[aria-label="Cobalt’s programs"] .masked')).toHaveCount(4);
  await easy.click();
  await button(page, 'Show the secrets').click();
  await expect(page.locator('[aria-label="Cobalt’s programs"] .masked')).toHaveCount(0);
});

test.describe('with a touch screen', () => {
  test.use({ hasTouch: true });

  test('a double tap does not confirm its own preview', async ({ page }) => {
    await openRecord(page, skirmish({ sites: {} }));
    await page.keyboard.press('n');
    const devtools = await page.context().newCDPSession(page);
    const [point, began] = [await pointOf(page, '1321'), Date.now() / 1000];
    async function tap(timestamp: number) {
      await devtools.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [point],
        timestamp,
      });
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    }
    await tap(began);
    await tap(began + 0.15);
    await expect(page.getByTestId('map-note')).toContainText('Tap again to confirm.');
    await expect(entries(page)).toHaveAttribute('data-entries', '0');
    await ordering(page, () => tap(began + 0.6));
  });
});
