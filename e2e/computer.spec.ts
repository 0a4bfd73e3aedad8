import type { Page } from '@playwright/test';
import { newRecord } from '../src/games/salvage-wars/files/record.ts';
import { STANDARD_SCENARIOS } from '../src/index.ts';
import { skirmish } from '../tests/support/skirmish.ts';
import {
  boardReady,
  button,
  clickHex,
  clickPiece,
  endPhase,
  expectStage,
  fixDice,
  ordering,
  stageOf,
} from './support/game.ts';
import { openRecord } from './support/open-record.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const log = (page: Page) => page.getByRole('list', { name: 'Log' });
const players = (rust, cobalt) => ({
  rust: { name: 'Rust', control: rust },
  cobalt: { name: 'Cobalt', control: cobalt },
});

test('one click starts a game against the computer, which beats a player who only passes', async ({
  page,
}) => {
  await fixDice(page);
  await page.goto('./');
  await button(page, 'Play the computer').click();
  await boardReady(page);
  await expectStage(page, '1 rust move');
  await button(page, 'Hint').click();
  await expectAccessible(page);
  await ordering(page, () => button(page, 'Do it').click());
  await endPhase(page);
  await endPhase(page);
  await expectStage(page, '2 rust move');
  await page.getByText('All that happened').click();
  await expect(page.getByRole('region', { name: 'Since your last turn' })).toContainText(
    /c\d+ (moves|picks up)/,
  );
  expect(page.workers()).toHaveLength(1);

  for (let stage; !(stage = await stageOf(page)).endsWith('over');) {
    if (stage.includes('cobalt')) await page.keyboard.press('Escape', { delay: 30 });
    else if (stage.endsWith('control'))
      await ordering(page, () => page.keyboard.press('n').then(() => button(page, /^Scrap/).click()));
    else await endPhase(page);
  }
  await expect(page.getByTestId('prompt')).toContainText('Cobalt wins.');
});

test('two computers can be stopped, taken over, handed back and skipped to the end', async ({ page }) => {
  await openRecord(
    page,
    newRecord(STANDARD_SCENARIOS.learning, 3, {
      name: 'Watch',
      players: players('easy', 'normal'),
      screen: 'shared',
    }),
  );
  await button(page, 'Stop').click();
  await expectAccessible(page);
  await button(page, 'Take over').click();
  await expect(page.getByRole('group', { name: 'Computer' })).toBeHidden();
  const side = (await stageOf(page)).includes('rust') ? 'Rust' : 'Cobalt';
  await button(page, 'Menu').click();
  await page
    .getByRole('group', { name: new RegExp(`^${side} is played`) })
    .getByLabel('Normal')
    .click();
  await page.keyboard.press('Escape');
  await button(page, 'Skip').click();
  await expect(page.getByRole('dialog', { name: /wins$|draw$/ })).toBeVisible({ timeout: 100_000 });
});

test('standing orders are carried out by one button, undone as one, saved, and kept from the other side', async ({
  page,
}) => {
  const units = [
    { id: 'r1', side: 'rust', type: 'JB', hex: '2224' },
    { id: 'r2', side: 'rust', type: 'SB', hex: '2027' },
    { id: 'c1', side: 'cobalt', type: 'TB', hex: '1910' },
  ] as const;
  await openRecord(page, skirmish({ units, phase: 'factory', wrecks: [] }));
  await button(page, 'Show the job queue').click();
  await ordering(page, () => button(page, 'Queue: Build a RB').click());
  await ordering(page, () => button(page, 'Carry out orders').click());
  await expect(page.getByTestId('game')).toContainText('RB r3 rolls out');
  await endPhase(page);

  await clickPiece(page, 'r1');
  await button(page, 'Go to…').click();
  await ordering(page, () => clickHex(page, '2926'));
  await clickPiece(page, 'r2');
  await ordering(page, () => button(page, 'Salvage').click());
  await button(page, 'End phase').click();
  await expect(page.getByText('Your standing orders have not been carried out.')).toBeVisible();
  await ordering(page, () => button(page, 'Carry out orders').click());
  await expect(log(page).getByText(/moves from/)).toHaveCount(2);
  await ordering(page, () => button(page, 'Undo').click());
  await expect(log(page)).not.toContainText('moves from');

  await page.reload();
  await page.getByRole('tab', { name: 'Units' }).click();
  const rust = page.getByRole('list', { name: 'Rust’s units' });
  await expect(rust).not.toContainText('ordered');
  await button(page, 'Show orders').click();
  await expect(rust).toContainText('ordered to go to 2926');
  await endPhase(page);
  await endPhase(page);
  await page.getByRole('tab', { name: 'Units' }).click();
  await expect(rust).not.toContainText('ordered');
});
