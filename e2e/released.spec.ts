// browser.json is all that version 1 stored while it was played. If a test fails, write a migration.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { fixtureText, parseUnversioned } from '../tests/released/support.ts';
import { boardReady, button, endPhase, expectStage, ordering } from './support/game.ts';
import { expect, test } from './support/test.ts';

const stored = JSON.parse(fixtureText('browser.json'));
const [games, workshop] = stored.databases.map(({ stores }) => stores);

/** By name: the id of each stored game, and all that its file should hold. */
const GAMES = Object.fromEntries(
  games.headers.map(([id, header]) => {
    const { details } = JSON.parse(header);
    const entries = games.entries.filter(([[game]]) => game === id).map(([, entry]) => JSON.parse(entry));
    const start = parseUnversioned(games.starts.find(([game]) => game === id)[1]);
    return [details.name, { id, file: { ...start, ...details, entries } }];
  }),
);

const WORK = Object.fromEntries(
  workshop.designs.map(([key, { text }]) => [JSON.parse(text).name, { key, file: parseUnversioned(text) }]),
);

/** By id: what the coach shows on opening it. */
const LESSONS = {
  moving: 'Lesson complete',
  factory: 'The factory',
  salvage: 'A salvage run',
  storming: 'Storming a BCPC',
  combat: 'Step 2 of',
};

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const card = (page: Page, name: string) => page.getByRole('listitem', { name, exact: true });

async function expectExport(page: Page, name: string, file: object) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    card(page, name).getByRole('button', { name: 'Export' }).click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject(file);
}

test.beforeEach(async ({ page }) => {
  // A file of the same origin, so that the game has not yet opened its storage.
  await page.goto('./licences.txt');
  await page.evaluate(async ({ localStorage: items, databases }) => {
    Object.assign(localStorage, items);
    for (const { name, version, stores } of databases) {
      const opening = indexedDB.open(name, version);
      opening.onupgradeneeded = () => {
        for (const [title, rows] of Object.entries(stores)) {
          const store = opening.result.createObjectStore(title);
          for (const [key, row] of rows) {
            const bytes = row.blob && Uint8Array.from(atob(row.blob), (byte) => byte.charCodeAt(0));
            store.put(bytes ? new Blob([bytes], { type: row.type }) : row, key);
          }
        }
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
      opening.result.close();
    }
  }, stored);
});

test('games that version 1 stored open whole at their addresses, and play on', async ({ page }) => {
  await page.goto('./?renderer=canvas#/');
  for (const [name, { file }] of Object.entries(GAMES)) await expectExport(page, name, file);
  await expect(card(page, 'Conceded')).toContainText('Rust won on turn 1');
  await expect(card(page, 'Quick start')).toHaveCount(0);
  const open = (name: string, query = '') => page.goto(`./?renderer=canvas#/game/${GAMES[name].id}${query}`);

  await open('Standing orders', '?back=/editor');
  await expectStage(page, '6 rust move');
  await expect(page.getByRole('link', { name: 'Back to the editor' })).toHaveAttribute('href', '#/editor');
  await ordering(page, () => button(page, 'Carry out orders').click());
  for (const move of ['JB r1 moves from 2224', 'SB r2 moves from 2027'])
    await expect(page.getByRole('list', { name: 'Log' })).toContainText(move);

  await open('Against Easy');
  await expectStage(page, '2 rust move');
  await endPhase(page);
  await endPhase(page);
  await expectStage(page, '3 rust move');

  await open('Half set up');
  await expectStage(page, '0 rust chits');
  await boardReady(page);
  await button(page, 'Hint').click();
  await ordering(page, () => button(page, 'Do it').click());
  await page.reload();
  await expectStage(page, '0 cobalt chits');

  await page.goto(`./?renderer=canvas#/game/${games.deletions[0][0]}`);
  await expect(page.getByRole('alert')).toContainText(/deleted/);
});

test('editor work that version 1 stored opens whole at its addresses, and can be changed and played', async ({
  page,
}) => {
  await page.goto('./#/editor');
  for (const [name, { file }] of Object.entries(WORK)) await expectExport(page, name, file);
  await expect(card(page, 'Faulty draft')).toContainText('2 errors');

  await page.goto(`./#/editor/${WORK['Faulty draft'].key}/position`);
  await expect(page.getByRole('tab', { name: 'Position' })).toHaveAttribute('aria-selected', 'true');
  await expect(page.getByTestId('problem-count')).toContainText('2 errors');

  await page.goto(`./#/editor/${WORK['My ruleset'].key}`);
  await expect(field(page, 'BB Strength')).toHaveValue('8');

  await page.goto(`./#/editor/${WORK['My Helltank'].key}/map`);
  await page.getByText('Trace a scan').click();
  await expect(page.getByLabel('Rotation')).toHaveValue('12');
  // Fitting measures the picture, so this shows that its bytes came through.
  await button(page, 'Fit to the map').click();
  await expect(page.getByLabel('Rotation')).toHaveValue('0');

  await page.goto(`./#/editor/${WORK['Long siege'].key}/ruleset`);
  await expect(field(page, 'BB Strength')).toHaveValue('9');
  await page.goto('./#/new');
  await page.getByRole('radio', { name: /^Long siege/ }).check();
  await button(page, 'Start the game').click();
  await expect(page.getByTestId('turn')).toHaveAttribute('data-phase', 'chits');
});

test('settings and lessons that version 1 stored are kept, and each lesson has its address', async ({
  page,
}) => {
  await page.goto('./');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await button(page, 'Settings').click();
  for (const label of ['Dark', 'Reduced', 'Mute the sounds']) await expect(field(page, label)).toBeChecked();

  await page.goto('./#/lessons');
  await expect(page.getByRole('link', { name: /^Play again: / })).toHaveAttribute('href', /moving$/);
  const coach = page.getByRole('region', { name: 'Coach' });
  for (const [id, words] of Object.entries(LESSONS)) {
    await page.goto(`./#/lessons/${id}`);
    await expect(coach).toContainText(words);
  }
  await button(page, 'Do it for me').click();
  await expect(coach).toContainText('Step 3 of');
});

test('the addresses of replays mean what they did', async ({ page }) => {
  const moment = page.getByRole('slider', { name: 'Moment' });
  const { id, file } = GAMES.Conceded;
  await page.goto(`./#/replay/${id}?at=9`);
  await expect(moment).toHaveValue('9');
  for (const viewer of ['cobalt', 'rust', 'public', 'all']) {
    await page.goto(`./#/replay/${id}?at=9&as=${viewer}`);
    await expect(page.getByLabel('Watch as')).toHaveValue(viewer);
  }
  await page.goto(`./#/replay/${id}?at=end&report`);
  await expect(page.getByRole('dialog')).toContainText('conceded');
  await page.keyboard.press('Escape');
  await expect(moment).toHaveValue(String(file.entries.length));

  for (const [n, name] of ['air-raid', 'middle-ground', 'scrap-war'].entries()) {
    await page.goto(`./#/replay/example/${name}?at=${n + 1}`);
    await expect(moment).toHaveValue(String(n + 1));
  }
  await page.goto('./#/replay/example/scrap-war?play');
  await expect(button(page, 'Pause')).toBeVisible();
  expect(await page.getByTestId('turn').getAttribute('data-turn')).not.toBe('0');

  await page.goto('./#/no-such-screen');
  await expect(button(page, 'Quick start')).toBeVisible();
});
