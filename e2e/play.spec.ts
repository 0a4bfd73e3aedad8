import type { Page } from '@playwright/test';
import { skirmish } from '../tests/support/skirmish.ts';
import {
  button,
  clickHex,
  clickPiece,
  endPhase,
  expectStage,
  ordering,
  pointOf,
  quickStart,
  stageOf,
} from './support/game.ts';
import { openRecord } from './support/open-record.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const log = (page: Page) => page.getByRole('list', { name: 'Log' });
const messages = (page: Page) => page.getByRole('region', { name: 'Messages' });
const selection = (page: Page) => page.getByRole('region', { name: 'Selection' });

test('Quick start reaches turn 1 in one click, and every panel is accessible', async ({ page }) => {
  await quickStart(page);
  expect(await stageOf(page)).toMatch(/^1 \w+ move$/);
  await page.keyboard.press('n');
  for (const name of ['Units', 'Factory', 'Salvage', 'Programs', 'Log']) {
    await page.getByRole('tab', { name }).click();
    await expectAccessible(page);
  }
  for (const name of ['Menu', 'Legend']) {
    await button(page, name).click();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
  }
});

test('a move is previewed, refused with its rule, undone and redone, but a roll stays', async ({ page }) => {
  await openRecord(page, skirmish());
  await clickPiece(page, 'r1');
  const { x, y } = await pointOf(page, '1321');
  await page.mouse.move(x, y);
  await expect(page.getByTestId('map-note')).toContainText('Move JB r1 to 1321, clear, road: 2 MPs.');
  await clickHex(page, '0816');
  await expect(messages(page)).toContainText('and JB r1 has 3 left.');
  await button(page, 'rule 7.1').first().click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');

  await ordering(page, () => clickHex(page, '1321'));
  await expect(log(page)).toContainText('JB r1 moves from 1521 to 1321.');
  await ordering(page, () => button(page, 'Undo').click());
  await expect(log(page)).not.toContainText('moves');
  await ordering(page, () => button(page, 'Redo').click());
  await expect(log(page)).toContainText('JB r1 moves from 1521 to 1321.');

  await clickPiece(page, 'r3');
  await ordering(page, () => button(page, 'Pick up a grade A chit').click());
  await expect(button(page, 'Undo')).toBeDisabled();
  await button(page, 'Undo').click({ force: true });
  await expect(messages(page)).toContainText('Nothing to undo: a die has been rolled.');
});

test('a group goes together as one undo step, and End phase warns before a chit is passed up', async ({
  page,
}) => {
  await openRecord(page, skirmish());
  await clickPiece(page, 'r1');
  await page.keyboard.down('Shift');
  await clickPiece(page, 'r2');
  await page.keyboard.up('Shift');
  await ordering(page, () => clickHex(page, '0816'));
  await expect(log(page).getByText(/moves from/)).toHaveCount(2);
  await ordering(page, () => button(page, 'Undo').click());
  await expect(log(page)).not.toContainText('moves');

  await button(page, 'End phase').click();
  await expect(messages(page)).toContainText('SB r3 could still pick up a chit.');
  await expectStage(page, '6 rust move');
  await button(page, 'End phase').click();
  await expectStage(page, '6 rust attack');
});

test('an SB unloads on arriving inside, unless told otherwise', async ({ page }) => {
  await openRecord(
    page,
    skirmish({
      units: [{ id: 'r3', side: 'rust', type: 'SB', hex: '1827', chit: 'B', tow: { type: 'JB' } }],
    }),
  );
  await clickPiece(page, 'r3');
  await ordering(page, () => clickHex(page, '1928'));
  await expect(log(page).getByText(/in the bay/)).toHaveCount(2);
  await ordering(page, () => button(page, 'Undo').click());
  await page.getByLabel('Unload on arriving inside').uncheck();
  await ordering(page, () => clickHex(page, '1928'));
  await expect(selection(page)).toContainText('carries a grade B chit and tows the JB wreck');
});

test('an attack shows its attackers and exact chances before the roll', async ({ page }) => {
  await openRecord(page, skirmish({ phase: 'attack' }));
  await page
    .getByRole('list', { name: 'Targets' })
    .getByRole('button', { name: /^RB c1/ })
    .click();
  await expect(
    page.getByRole('group', { name: 'Attackers' }).getByRole('checkbox', { name: /JB r2/ }),
  ).toBeChecked();
  await expect(page.getByTestId('odds')).toContainText('Strength 3 against 2: 1:1');
  await expect(page.getByRole('row', { name: /Target retreats/ })).toContainText('2/6 · 33%');
  await expectAccessible(page);
  await ordering(page, () => button(page, 'Roll the attack').click());
  await expect(page.getByTestId('game')).toContainText('JB r2 attacks RB c1 (3 to 2, 1:1)');
});

test('on a small laptop, a missile on offer leaves the attack button in sight', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 700 });
  const complexes = [
    { side: 'rust', grade: 'inferior', hex: '1622' },
    { side: 'cobalt', grade: 'inferior', hex: '1911' },
  ] as const;
  await openRecord(page, skirmish({ phase: 'attack', complexes }));
  await clickPiece(page, 'c1');
  await expect(button(page, /^Launch ground missile/)).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'Roll the attack')).toBeInViewport({ ratio: 1 });
});

test('the factory builds over two turns, reprograms, and scraps beyond control', async ({ page }) => {
  const units = Array.from({ length: 9 }, () => ({ side: 'rust', type: 'TB', hex: '1928' }) as const);
  const complexes = [
    { side: 'rust', grade: 'inferior', hex: '1928', rp: 12, damage: 4 },
    { side: 'cobalt', grade: 'inferior', hex: '1911' },
  ] as const;
  await openRecord(page, skirmish({ phase: 'control', units, complexes }));
  await button(page, 'End phase').click({ force: true });
  await expect(messages(page)).toContainText('Scrap 1 BOPPER first');
  await page.keyboard.press('n');
  await ordering(page, () => button(page, 'Scrap TB r1').click());
  await expectStage(page, '6 rust factory');
  await button(page, 'Build BB').click({ force: true });
  await expect(messages(page)).toContainText('already reach your control rating of 8');
  await expectAccessible(page);
  await ordering(page, () => button(page, 'Process TB wreck').click());

  await openRecord(page, skirmish({ phase: 'factory', complexes }));
  await ordering(page, () => button(page, 'Build BB').click());
  await expect(page.getByRole('img', { name: 'BPs paid: 3 of 5' })).toBeVisible();
  await page.getByRole('tab', { name: 'Programs' }).click();
  await button(page, 'Reprogram BBs').click();
  await ordering(page, () => page.getByRole('button', { name: /^Hunt RBs/ }).click());
  while ((await stageOf(page)) !== '7 rust factory') await endPhase(page);
  await ordering(page, () => button(page, 'Work on a new BB').click());
  await expect(page.getByTestId('game')).toContainText('BB r4 rolls out of Rust’s BCPC.');
});

test('a fault in the interface shows a message and keeps the game', async ({ page, faults }) => {
  await openRecord(page, skirmish());
  await clickPiece(page, 'r1');
  await ordering(page, () => clickHex(page, '1321'));
  await page.evaluate(() => {
    const fixed = Object.getOwnPropertyDescriptor(Number.prototype, 'toFixed');
    Object.defineProperty(Number.prototype, 'toFixed', { value: () => [].length.no.such() });
    Object.assign(window, { mend: () => Object.defineProperty(Number.prototype, 'toFixed', fixed) });
  });
  await page.getByRole('tab', { name: 'Salvage' }).click();
  await expect(page.getByText('This part of the screen broke')).toBeVisible();
  await page.evaluate('mend()');
  faults.length = 0;
  await button(page, 'Try again').click();
  await page.getByRole('tab', { name: 'Log' }).click();
  await expect(log(page)).toContainText('JB r1 moves from 1521 to 1321.');
});
