import type { Page } from '@playwright/test';
import { LESSONS } from '../src/games/salvage-wars/content/lessons/lessons.ts';
import { coach, finishLesson, obey } from './support/coach.ts';
import { boardReady, button, clickHex } from './support/game.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });

test('a newcomer finishes all five lessons by pressing only what the coach points at', async ({ page }) => {
  test.slow();
  await page.goto('./');
  await link(page, 'Learn to play').click();
  await link(page, /^Start: Move/).click();
  for (const [n, { title }] of LESSONS.entries()) {
    if (n > 0) await link(page, `Next: ${title}`).click();
    await expect(coach(page).getByRole('heading')).toHaveText(title);
    await boardReady(page);
    await finishLesson(page);
  }
  await page
    .getByRole('dialog', { name: 'Lesson complete' })
    .getByRole('link', { name: 'All lessons' })
    .click();
  await expect(page.getByText('5 of 5 done')).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Home').click();
  await expect(button(page, 'Quick start')).toBeVisible();
  await expect(page.getByText(LESSONS[0].title)).toHaveCount(0);
});

test('a lesson survives straying, leaving and a reload', async ({ page }) => {
  await page.goto('./#/lessons/moving');
  await boardReady(page);
  await button(page, 'Do it for me').click();
  await expect(coach(page)).toContainText('Step 2 of');
  await obey(page);
  await clickHex(page, '2120');
  await expect(coach(page)).toContainText('off the lesson’s path');
  await button(page, 'Restart step').click();
  await expect(coach(page)).toContainText('Pick RB r1 in hex 1919');
  await expectAccessible(page);
  await link(page, 'Leave').click();
  await page.reload();
  await link(page, /^Resume: Move/).click();
  await expect(coach(page)).toContainText('Step 2 of');
  await button(page, 'Menu').click();
  await button(page, 'Restart lesson').click();
  await expect(coach(page)).toContainText('Step 1 of');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('the coach leads through the tabs of the sheet', async ({ page }) => {
    await page.goto('./#/lessons/salvage-wars/combat');
    await boardReady(page);
    await finishLesson(page, true);
  });
});
