import type { Page } from '@playwright/test';
import { LESSONS as BRIKWARS_LESSONS } from '../src/games/brikwars/content/lessons/lessons.ts';
import { LESSONS as HELLTANK_LESSONS } from '../src/games/helltank/content/lessons/lessons.ts';
import { LESSONS } from '../src/games/salvage-wars/content/lessons/lessons.ts';
import { coach, finishLesson, obey } from './support/coach.ts';
import { boardReady, button, clickHex } from './support/game.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });

const COURSES = [
  {
    game: 'Salvage Wars',
    lessons: LESSONS,
    open: (page: Page) => page.goto('./').then(() => link(page, 'Learn to play').first().click()),
  },
  { game: 'Helltank', lessons: HELLTANK_LESSONS, open: (page: Page) => page.goto('./#/lessons/helltank') },
  { game: 'BrikWars', lessons: BRIKWARS_LESSONS, open: (page: Page) => page.goto('./#/lessons/brikwars') },
];

for (const { game, lessons, open } of COURSES) {
  test(`a newcomer finishes every lesson of ${game} by pressing only what the coach points at`, async ({
    page,
  }) => {
    test.slow();
    const complete = page.getByRole('dialog', { name: 'Lesson complete' });
    await open(page);
    await link(page, /^Start: Move/).click();
    for (const [n, { title }] of lessons.entries()) {
      await expect(coach(page).getByRole('heading')).toHaveText(title);
      await boardReady(page);
      await finishLesson(page);
      // A lesson that ends its game offers the next in a dialog, over the coach.
      const hasEnded = (await page.getByTestId('turn').getAttribute('data-phase')) === 'over';
      const onward = lessons[n + 1] ? `Next: ${lessons[n + 1].title}` : 'All lessons';
      await (hasEnded ? complete : coach(page)).getByRole('link', { name: onward }).click();
    }
    await expect(page.getByText(`${lessons.length} of ${lessons.length} done`)).toBeVisible();
    await expectAccessible(page);
    await link(page, 'Home').click();
    await expect(button(page, 'Quick start').first()).toBeVisible();
    await expect(page.getByText(lessons[0].title)).toHaveCount(0);
  });
}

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
