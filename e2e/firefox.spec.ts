import { expect, firefox, test } from '@playwright/test';
import { findFirefox } from '../scripts/browser.mjs';
import { boardReady, button, endPhase, expectStage, quickStart, stageOf } from './support/game.ts';

const executablePath = findFirefox();

test('in Firefox, a game starts, is played, and resumes after a reload', async ({ baseURL }) => {
  test.skip(!executablePath, 'Firefox is not installed.');
  const browser = await firefox.launch({ channel: 'moz-firefox', executablePath, args: [] });
  try {
    const page = await browser.newPage({ baseURL, viewport: { width: 1440, height: 900 } });
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(String(error)));
    await quickStart(page);
    await endPhase(page);
    const stage = await stageOf(page);
    expect(stage).toMatch(/^1 \w+ attack$/);
    await page.reload();
    await boardReady(page);
    await expectStage(page, stage);
    await expect(button(page, 'Undo')).toBeVisible();
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
