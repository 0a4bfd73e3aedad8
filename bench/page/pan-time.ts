import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from 'playwright';
import { button } from '../../e2e/support/game.ts';
import { scriptTimes } from './script-time.ts';

export const framesOf = (page: Page) => page.evaluate(() => window.salvageBoard.frames);

/** Zooms in, drags the map about, and gives the milliseconds of script for each frame drawn. */
export async function panTime(page: Page) {
  for (let n = 0; n < 2; n++) await button(page, 'Zoom in').click();
  await pause(1500);
  await page.mouse.move(500, 450);
  await page.mouse.down();
  // Playwright's own drag runs a script in the page at every step, which would be counted.
  const devTools = await page.context().newCDPSession(page);
  const before = await framesOf(page);
  const [ms] = await scriptTimes(page, (measure) =>
    measure(async () => {
      for (let step = 0; step < 300; step++) {
        const [x, y] = [500 + 300 * Math.sin(step / 20), 450 + 250 * Math.sin(step / 31)];
        await devTools.send('Input.dispatchMouseEvent', {
          type: 'mouseMoved',
          x,
          y,
          button: 'left',
          buttons: 1,
        });
      }
    }),
  );
  await page.mouse.up();
  return ms / ((await framesOf(page)) - before);
}
