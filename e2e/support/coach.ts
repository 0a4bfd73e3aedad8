import { expect, type Page } from '@playwright/test';
import { beat } from './game.ts';

export const coach = (page: Page) => page.getByRole('region', { name: 'Coach' });

/** The keys of the controls that are drawn with the coach's ring. */
const ringed = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll<HTMLElement>('[data-cue]')]
      .filter((control) => {
        const style = getComputedStyle(control);
        const channels = style
          .getPropertyValue('--coach')
          .match(/\w\w/g)
          .map((pair) => parseInt(pair, 16));
        return style.boxShadow.includes(`rgb(${channels.join(', ')})`);
      })
      .map((control) => control.dataset.cue),
  );

/** Does the one thing that the coach asks, knowing only what a learner sees: its words, and the ringed button. */
export async function obey(page: Page, touch = false) {
  const task = page.locator('.coach-task');
  await expect(task.filter({ hasText: /passes|is playing/ })).toHaveCount(0);
  if ((await task.count()) === 0) return;
  const sight = async () =>
    String(await ringed(page)) +
    (await page.evaluate(() =>
      ['.coach', '[data-testid=game]'].map((part) => document.querySelector(part)?.outerHTML).join(),
    ));
  if (touch) await beat(page);
  const before = await sight();
  const words = await task.innerText();
  const hex = /hex (\d{4})/.exec(words)?.[1];
  if (hex) {
    const { x, y } = await page.evaluate((at) => window.salvageBoard.pointOf(at), hex);
    await (touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    if (touch && words.startsWith('Now pick')) {
      await expect(page.getByText('Tap again to confirm')).toBeVisible();
      await beat(page);
      await page.touchscreen.tap(x, y);
    }
  } else {
    await expect
      .poll(() => ringed(page), { message: `One control has the ring for: ${words}` })
      .toHaveLength(1);
    const [key] = await ringed(page);
    await page.locator(`[data-cue="${key}"]`)[touch ? 'tap' : 'click']();
  }
  await expect.poll(sight, { intervals: [10, 30, 100], message: words }).not.toBe(before);
}

export async function finishLesson(page: Page, touch = false) {
  while (await page.locator('.coach-task').count()) await obey(page, touch);
  await expect(coach(page)).toContainText('Lesson complete');
}
