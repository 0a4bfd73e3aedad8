import type { Page } from '@playwright/test';
import { readFile } from '../src/games/salvage-wars/files/read/read-file.ts';
import { cellAt } from '../src/hex/grid.ts';
import {
  boardReady,
  button,
  clickHex,
  clickPiece,
  expectStage,
  pointOf,
  quickStart,
} from './support/game.ts';
import { cardOf, downloaded, pickFile, press } from './support/library.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const openTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();
const saved = (page: Page) => expect(page.getByTestId('save-state')).toHaveText('Saved');
const problem = (page: Page, text: RegExp) =>
  page.getByRole('list', { name: 'Problems' }).getByRole('button', { name: text });

async function startNew(page: Page, kind: string, from?: RegExp) {
  await page.goto('./#/editor');
  await button(page, `New ${kind}`).click();
  if (from) await button(page, from).click();
  await (from ? boardReady(page) : saved(page));
}

/** `note` is on that game's shelves, which load after it is chosen. */
async function startScenarioOf(page: Page, game: string, note: string, from: RegExp) {
  await page.goto('./#/editor');
  await page.getByRole('radio', { name: game }).check();
  await expect(page.getByText(note)).toBeVisible();
  await button(page, 'New scenario').click();
  await button(page, from).click();
  await boardReady(page);
}

async function drag(page: Page, from: string, to: string) {
  const [start, end] = [await pointOf(page, from), await pointOf(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 4 });
  await page.mouse.up();
}

async function exported(page: Page) {
  const file = await downloaded(page, () => button(page, 'Export').click());
  return { ...file, value: readFile(file.bytes).value.value };
}

test('a scenario with its own map and strengths is exported, and played in a clean profile', async ({
  page,
  browser,
}) => {
  await startNew(page, 'scenario', /^Basic/);
  await field(page, 'Name').fill('<b>Duel</b>');
  await expectAccessible(page);
  await openTab(page, 'Map');
  await button(page, 'Ruins').click();
  await drag(page, '1917', '2119');
  await openTab(page, 'Ruleset');
  await field(page, 'BB Strength').fill('9');
  await openTab(page, 'Position');
  await button(page, 'Prepare a position').click();
  await button(page, 'Rust BB').click();
  await clickHex(page, '1816');
  await drag(page, '1816', '2018');
  await button(page, 'Cobalt BB').click();
  await clickHex(page, '2019');
  await field(page, 'Phase').selectOption('Attack');
  await expectAccessible(page);
  const file = await exported(page);
  expect(file.name).toBe('b-duel-b.scenario.json');

  const other = await browser.newPage();
  await other.goto('./');
  await pickFile(other, file.name, file.bytes);
  await expect(other.getByRole('heading', { name: '<b>Duel</b>' })).toBeVisible();
  await other.goto('./#/new');
  await other.getByRole('radio', { name: /<b>Duel/ }).check();
  await button(other, 'Start the game').click();
  await expectStage(other, '1 rust attack');
  await boardReady(other);
  await clickPiece(other, 'c1');
  // Strength 9, doubled in the new ruins, against 9.
  await expect(other.getByTestId('odds')).toContainText(/18.*9.*2:1/);
  await other.close();
});

test('a Helltank position is played with a number that its owner has entered', async ({ page }) => {
  await startScenarioOf(page, 'Helltank', 'We lack its counters', /^Recon Mission/);
  await openTab(page, 'Position');
  await button(page, 'Prepare a position').click();
  await button(page, 'Rust Tank').click();
  await clickHex(page, '1816');
  await button(page, 'Cobalt Raider').click();
  await clickHex(page, '1818');
  await field(page, 'Executes next').selectOption('Rust');
  await expectAccessible(page);
  await openTab(page, 'Ruleset');
  await field(page, 'Tank weapon: Raider, IFV').fill('3');
  await button(page, 'Play test').click();
  await expect(button(page, /^Fire at Raider c1: 50%/)).toBeVisible();
  await expect(page.getByRole('tabpanel')).not.toContainText('million');
});

test('a BrikWars position is played with a new fence, and dice that were typed in', async ({ page }) => {
  await startScenarioOf(page, 'BrikWars', 'Choose two armies', /^Back Yard Brawl/);
  await openTab(page, 'Walls');
  await button(page, 'Fence').click();
  await drag(page, '1928', '2029');
  await expect(button(page, 'Show its 2 hexes')).toBeVisible();
  await openTab(page, 'Position');
  await button(page, 'Prepare a position').click();
  await button(page, /^Rust Rifleman/).click();
  await clickHex(page, '1629');
  await button(page, /^Cobalt Rifleman/).click();
  await clickHex(page, '1828');
  await field(page, 'Phase').selectOption('Combat');
  await expectAccessible(page);
  await openTab(page, 'Ruleset');
  await field(page, 'Gyro Rifle: Damage').fill('2D6 + 9');
  await button(page, 'Play test').click();
  await page.locator('[data-cue="unit r2"]').click();
  await expect(page.getByRole('list', { name: 'Targets' })).toContainText('2d6+9');
});

test('problems lead to their cause; a draft survives a reload; a play test is not changed by later edits', async ({
  page,
}) => {
  await startNew(page, 'scenario', /^Wreck Rush/);
  await button(page, 'Rust TB').click();
  await field(page, 'Or type hex numbers').fill('1010 1010 1010');
  await page.keyboard.press('Enter');
  await openTab(page, 'Scenario');
  await field(page, 'Last turn').fill('0');
  await saved(page);
  await page.reload();
  await expect(page.getByTestId('problem-count')).toContainText('2 errors');
  await problem(page, /Hex 1010 is full/).click();
  await expect(field(page, 'Hex')).toBeFocused();
  await field(page, 'Hex').fill('1011');
  await page.keyboard.press('Enter');
  await button(page, 'Play test').click({ force: true });
  await expect(field(page, 'Last turn')).toBeFocused();
  await page.keyboard.type('17');
  await page.keyboard.press('Control+z');
  await expect(field(page, 'Last turn')).toHaveValue('0');
  await button(page, 'Redo').click();

  await button(page, 'Play test').click();
  await expect(page.getByTestId('turn')).toContainText('17');
  const game = page.url();
  await page.getByRole('link', { name: 'Back to the editor' }).click();
  await field(page, 'Last turn').fill('23');
  await saved(page);
  await page.goto(game);
  await expect(page.getByTestId('turn')).toContainText('17');
});

test('a map is traced from a scan, by mouse and keyboard, and the scan stays out of its file', async ({
  page,
}) => {
  await startNew(page, 'map', /^An empty Helltank/);
  for (const fold of ['Trace a scan', 'Place names', 'Size and outline']) await page.getByText(fold).click();
  await field(page, 'Scan').setInputFiles({
    name: 'scan.png',
    mimeType: 'image/png',
    buffer: Buffer.from('no picture'),
  });
  await expect(page.getByText('cannot read that file as a picture')).toBeVisible();
  await button(page, 'Dismiss').click();
  const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 200, height: 200 } });
  await field(page, 'Scan').setInputFiles({ name: 'scan.png', mimeType: 'image/png', buffer });
  await page.getByLabel('Two hexes far apart').fill('1010 1020');
  await button(page, 'Line up').click();
  await clickHex(page, '1010');
  await clickHex(page, '2020');
  expect(Number(await page.getByLabel('Rotation').inputValue())).toBeCloseTo(60, 0);

  await button(page, 'Road').click();
  await drag(page, '1010', '1414');
  await page.keyboard.press('m');
  await page.keyboard.type('h1917 f 1918 ');
  await field(page, 'New place').fill('Crag');
  await page.keyboard.press('Enter');
  await clickHex(page, '1917');
  await page.getByLabel('Show what the Helltank rulebook attests').check();
  await expectAccessible(page);
  await saved(page);
  await page.reload();
  await page.getByText('Trace a scan').click();
  await expect(page.getByLabel('Rotation')).toHaveValue(/^(59|60)/);
  const { value: map, bytes } = await exported(page);
  expect(map).toMatchObject({
    roads: [['1010', '1111', '1212', '1313', '1414']],
    cliffs: [['1917', '1918']],
  });
  expect(cellAt(map, '1917')).toMatchObject({ elevation: 1, place: 'Crag' });
  expect(bytes.length).toBeLessThan(1000);
});

test('nothing typed is lost or taken for something else', async ({ page }) => {
  await startNew(page, 'scenario', /^Basic/);
  const lastTurn = field(page, 'Last turn');
  const before = await lastTurn.inputValue();
  await lastTurn.focus();
  await page.keyboard.type('4O');
  await expect(page.getByTestId('save-state')).toHaveText('Not entered');
  await openTab(page, 'Map');
  await expect(page.getByText(`“4O” is not a number, so it is still ${before}.`)).toBeVisible();

  await page.getByText('Place names').click();
  await field(page, 'Name of Manor').selectText();
  await page.keyboard.type('Plant\n');
  await button(page, 'Keep both').click();
  await field(page, 'New place').fill('Crag');
  await field(page, 'Name of Manor').selectText();
  await page.keyboard.type('Old Hall');
  await saved(page);
  await page.reload();
  await page.getByText('Place names').click();
  await expect(field(page, 'New place')).toHaveValue('Crag');
  await field(page, 'Name of Old Hall').fill('Plant');
  await page.keyboard.press('Enter');
  await button(page, 'Merge them').click();
  await expect(field(page, 'Name of Old Hall')).toHaveCount(0);
  await button(page, 'Undo').dblclick();
  await expect(field(page, 'Name of Manor')).toBeVisible();
  expect((await exported(page)).value.lastTurn).toBe(Number(before));
});

test('a ruleset is typed down its columns, reset, deleted and brought back, and offered for a new game', async ({
  page,
}) => {
  await startNew(page, 'ruleset');
  await field(page, 'BB Strength').focus();
  await page.keyboard.type('8\n4\n');
  await button(page, 'Set the costs to match').click();
  await button(page, 'Reset JB Strength to 3').click();
  await button(page, 'Add a column after 5:1').click();
  await field(page, '6:1 roll 1').selectOption('DE');
  await expectAccessible(page);
  const { value: ruleset } = await exported(page);
  expect(ruleset.units).toMatchObject({ BB: { strength: 8, cost: 8 }, JB: { strength: 3, cost: 4 } });
  expect(ruleset.combat.columns.at(-1)).toEqual({ attack: 6, defence: 1, results: Array(6).fill('DE') });

  await page.getByRole('link', { name: 'My work' }).click();
  await press(page, 'My ruleset', 'Delete');
  await expect(cardOf(page, 'My ruleset')).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect(cardOf(page, 'My ruleset')).toContainText('Ready to play');
  await expectAccessible(page);
  await page.goto('./#/new');
  await expect(page.getByRole('option', { name: 'My ruleset' })).toBeAttached();
});

test('a moment of a game becomes a scenario, whose balance can be checked and the check cancelled', async ({
  page,
}) => {
  await quickStart(page);
  await button(page, 'Menu').click();
  await button(page, 'Edit as scenario').click();
  await button(page, 'Open the editor').click();
  await expect(page.getByRole('heading', { name: 'Learning, turn 1' })).toBeVisible();
  await openTab(page, 'Scenario');
  await field(page, 'Last turn').fill('2');
  await button(page, 'Check balance').click();
  await page.getByLabel('Games').selectOption('10');
  await button(page, 'Play the games').click();
  await expect(page.getByText('Played 10 of 10 games.')).toBeVisible();
  await expect(page.getByRole('row', { name: /A BCPC is destroyed/ })).toContainText('0% to 28%');
  await expectAccessible(page);
  await page.getByRole('combobox', { name: 'Games' }).selectOption('1000');
  await button(page, 'Play the games').click();
  await button(page, 'Cancel').click();
  await expect(page.getByText(/Cancelled\. Played \d+ of 1000/)).toBeVisible();
  await expect
    .poll(() => page.workers().filter((worker) => worker.url().includes('game-worker')))
    .toEqual([]);
});

test.describe('on a phone with its storage blocked', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('taps paint the map, the player is warned, and the export holds the work', async ({ page }) => {
    await page.addInitScript(() => {
      IDBFactory.prototype.open = () => {
        throw new DOMException('Blocked', 'SecurityError');
      };
    });
    await startNew(page, 'map', /^Our Helltank/);
    await expect(page.getByRole('alert')).toContainText('storage is blocked');
    await button(page, 'Woods').tap();
    const { x, y } = await pointOf(page, '1917');
    await page.touchscreen.tap(x, y);
    expect(cellAt((await exported(page)).value, '1917').terrain).toBe('woods');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
