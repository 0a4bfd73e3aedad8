import type { Page } from '@playwright/test';
import { SALVAGE_RULES } from '../src/games/salvage-wars/rules/contract.ts';
import { SALVAGE_OUTLINE } from '../src/games/salvage-wars/ui/replay/outline-rules.ts';
import { buildOutline } from '../src/match/outline.ts';
import { recordSource } from '../src/match/replay-source.ts';
import { recordedGame } from '../tests/support/recorded-game.ts';
import { beat, boardReady, button, endPhase, expectStage, stageOf } from './support/game.ts';
import { cardOf, downloaded, importGames, press } from './support/library.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const finished = recordedGame();
const unfinished = { ...finished, entries: finished.entries.slice(0, 70) };
const source = recordSource(SALVAGE_RULES, finished);
const { stops } = buildOutline(SALVAGE_OUTLINE, source.statuses, source.logFor('all'));

const slider = (page: Page) => page.getByRole('slider', { name: 'Moment' });
const expectAt = (page: Page, at: number) => expect(slider(page)).toHaveValue(String(at));

async function replay(page: Page, record = finished) {
  await importGames(page, record);
  await press(page, record.name, 'Replay');
  await boardReady(page);
}

test('steps by buttons, keys, scrubber and log, with the position in the address', async ({ page }) => {
  await replay(page);
  await button(page, 'Next turn').click();
  await expectAt(page, stops.turn[0]);
  await button(page, 'Next order').dblclick();
  await expectAt(page, stops.turn[0] + 2);
  for (const [key, at] of [
    ['t', stops.turn[1]],
    ['Shift+P', stops.phase.findLast((stop) => stop < stops.turn[1])],
    ['End', finished.entries.length],
    ['ArrowLeft', finished.entries.length - 1],
    ['Home', 0],
    ['h', stops.mark[0]],
  ] as const) {
    await page.keyboard.press(key);
    await expectAt(page, at);
  }
  await slider(page).fill(String(stops.turn[2] + 3));
  await page
    .getByRole('list', { name: 'Log' })
    .getByRole('button', { name: /^Turn 2:/ })
    .first()
    .click();
  await expectAt(page, stops.turn[2]);
  await expect(page).toHaveURL(new RegExp(`at=${stops.turn[2]}$`));
  const stage = await stageOf(page);
  await page.reload();
  await expectStage(page, stage);
  await page.goto(page.url().replace(/\d+$/, '9'));
  await expectAt(page, 9);
  await expect(page.locator('[data-mark=battle]').first()).toBeVisible();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toBeVisible();
});

test('a key pressed in the instant that the screen appears is not lost', async ({ page }) => {
  await importGames(page, unfinished);
  await page.evaluate(() => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector('[data-testid=board]')) return;
      watcher.disconnect();
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'End', bubbles: true }));
    });
    watcher.observe(document.body, { childList: true, subtree: true });
  });
  await press(page, unfinished.name, 'Replay');
  await expect(page).toHaveURL(/at=70$/);
});

test('plays to the end and stops there', async ({ page }) => {
  await replay(page, unfinished);
  await slider(page).fill('50');
  await page.getByLabel('Speed').selectOption('8');
  await button(page, 'Play').click();
  await expectAt(page, 70);
  await expect(button(page, 'Play')).toBeVisible();
});

test('an unfinished game shows no secret unasked, by address or reload', async ({ page }) => {
  await replay(page, unfinished);
  const masked = page.locator('.masked');
  await page.keyboard.press('End');
  await page.getByRole('tab', { name: 'Programs' }).click();
  await expect(masked).toHaveCount(8);
  await page.getByLabel('Watch as').selectOption('cobalt');
  await button(page, 'Show the secrets').click();
  await expect(masked).toHaveCount(4);
  await expect(page).toHaveURL(/at=70&as=cobalt$/);

  await page.reload();
  await page.locator('[role=tab]', { hasText: 'Programs' }).dispatchEvent('click');
  await expect(masked).toHaveCount(8);
  await button(page, 'Keep them hidden').click();
  await page.keyboard.press('e');
  await button(page, 'Keep them hidden').click();
  await expect(masked).toHaveCount(8);
  await page.goto(page.url().replace(/\?.*/, '?at=70&as=all'));
  await button(page, 'Show the secrets').click();
  await expect(masked).toHaveCount(0);
  await beat(page);
  await page.keyboard.press('e');
  await expect(page).toHaveURL(/#\/editor\/./);
});

test('Play from here makes a new game with fresh dice, and leaves the original', async ({ page }) => {
  await replay(page);
  await slider(page).fill(String(stops.turn[4]));
  const stage = await stageOf(page);
  await button(page, 'Play from here').click();
  await button(page, 'Start').click();
  await expect(button(page, 'End phase')).toBeVisible();
  await expectStage(page, stage);
  await endPhase(page);
  await page.goto('./#/');
  const exported = async (name: string) =>
    JSON.parse(String((await downloaded(page, () => press(page, name, 'Export'))).bytes));
  const { entries } = await exported('Ann v Bo, from turn 3');
  expect(entries.slice(0, stops.turn[4])).toEqual(finished.entries.slice(0, stops.turn[4]));
  expect(entries.slice(stops.turn[4])).toMatchObject([
    { events: [{ type: 'Reseeded' }] },
    { order: { type: 'endPhase' } },
  ]);
  expect(await exported(finished.name)).toEqual(finished);
  await expect(cardOf(page, finished.name)).toContainText(/won|drawn/);
});

for (const [game, example, charts] of [
  ['Salvage Wars', 'A war of scrap', 5],
  ['Helltank', 'Second example of play', 3],
  ['BrikWars', 'Rangers against robots', 4],
] as const) {
  test(`an example of ${game} plays in one click, and gives a report and a picture`, async ({ page }) => {
    await page.goto('./');
    if (game !== 'Salvage Wars') await button(page, 'Show the other games’ examples').click();
    await page.getByRole('link', { name: `Watch ${example}` }).click();
    await boardReady(page);
    const start = await slider(page).inputValue();
    await expect(slider(page)).not.toHaveValue(start);
    await button(page, 'Pause').click();
    await expectAccessible(page);

    const picture = await downloaded(page, () => page.keyboard.press('i'));
    expect(picture.name).toMatch(/-turn-\d+\.png$/);
    expect(String(picture.bytes.subarray(1, 4))).toBe('PNG');

    await button(page, 'Report').click();
    await expect(page.getByRole('img', { name: /by turn\. Rust goes from/ })).toHaveCount(charts);
    await page.getByText('Each loss').first().click();
    await expectAccessible(page);
    const loss = page
      .getByRole('dialog')
      .getByRole('button', { name: /^Turn \d+:/ })
      .last();
    const [, unit] = /: ([\w -]+),/.exec(await loss.innerText());
    await loss.click();
    await expect(page.getByRole('region', { name: 'Selection' })).toContainText(unit);
  });
}
