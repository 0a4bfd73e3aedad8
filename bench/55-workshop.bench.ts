import { setTimeout as pause } from 'node:timers/promises';
import type { Locator, Page } from 'playwright';
import { ARMIES } from '../src/games/brikwars/content/armies.ts';
import { DESIGNS } from '../src/games/brikwars/content/designs.ts';
import { scriptTimes } from './page/script-time.ts';
import { withSite } from './page/site.ts';
import { percentile, report } from './report.ts';

const EDITS = 30;
const TARGET = { atMost: 16 };
/** Ample for an edit to be checked, drawn and stored, all of which count. */
const SETTLE_MS = 200;

/** The median time of a key press in this control, with the keys taken in turn. */
async function timeKeys(page: Page, control: Locator, keys: string[]) {
  await control.press('End');
  const work = async (measure) => {
    for (let n = 0; n < EDITS; n++) {
      await measure(() => page.keyboard.press(keys[n % keys.length]).then(() => pause(SETTLE_MS)));
    }
  };
  return percentile(await scriptTimes(page, work, { drawing: true, cpu: true }), 0.5);
}

await withSite(async (open) => {
  const page = await open();
  async function start(name: string) {
    await page.goto('./#/brikwars/workshop');
    await page.getByRole('button', { name: new RegExp(`^${name}`) }).click();
  }
  const line = (what: string) => `An edit in the workshop is recomputed and drawn, ${what}`;

  // It is the largest of the robots. A digit of its Size changes the picture, the bill and the rules that it breaks.
  await start(DESIGNS.grandDuchess.name);
  const size = page.getByLabel('Size (dots)');
  report(line('for a 150-point robot'), await timeKeys(page, size, ['Backspace', '6']), 'ms', TARGET);

  await start(ARMIES.bailiffs.name);
  const more = page.getByRole('button', { name: /^More of/ }).first();
  report(line('for a 500-point army'), await timeKeys(page, more, ['Enter']), 'ms', TARGET);
});
