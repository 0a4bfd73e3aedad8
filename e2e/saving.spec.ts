import type { Page } from '@playwright/test';
import { LIMITS } from '../src/files/limits.ts';
import { STANDARD_SCENARIOS } from '../src/games/salvage-wars/content/scenarios.ts';
import { writeGame, writeScenario } from '../src/games/salvage-wars/files/write.ts';
import { HOTSEAT } from '../src/match/record.ts';
import { recordedGame } from '../tests/support/recorded-game.ts';
import {
  boardReady,
  button,
  clickPiece,
  endPhase,
  expectStage,
  ordering,
  quickStart,
  stageOf,
} from './support/game.ts';
import { cardOf, downloaded, importGames, pickFile, press } from './support/library.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const whole = recordedGame();
const attackAt = whole.entries.findIndex(({ events }) => events.some(({ by }) => by === 'boppers'));
const attack = whole.entries[attackAt].events.find(({ type }) => type === 'Attacked');
/** Stops just before the first attack, whose roll is known. */
const record = { ...whole, entries: whole.entries.slice(0, attackAt) };
const { name } = record;

async function continueGame(page: Page) {
  await press(page, name, 'Continue');
  await boardReady(page);
}

async function rollTheAttack(page: Page) {
  await clickPiece(page, attack.target.id);
  await ordering(page, () => button(page, 'Roll the attack').click());
}

async function expectTheRoll(page: Page) {
  await page.getByRole('tab', { name: 'Log' }).click();
  const line = page
    .getByRole('list', { name: 'Log' })
    .getByRole('button', { name: /attacks? / })
    .last();
  await expect(line).toContainText(attack.target.id);
  await expect(line.getByRole('img')).toHaveAccessibleName(`die roll ${attack.roll}`);
}

test('a reload keeps the point and the dice, and a roll is stored before it is shown', async ({ page }) => {
  await importGames(page, record);
  await continueGame(page);
  const stage = await stageOf(page);
  await page.reload();
  await boardReady(page);
  await expectStage(page, stage);

  const happenings = await page.evaluateHandle(() => {
    const seen: string[] = [];
    const begin = Reflect.get(IDBDatabase.prototype, 'transaction');
    IDBDatabase.prototype.transaction = function (...args) {
      const transaction = begin.apply(this, args);
      if (args[1] === 'readwrite') transaction.addEventListener('complete', () => seen.push('stored'));
      return transaction;
    };
    new MutationObserver(() => seen.push('shown')).observe(document.querySelector('[data-testid=game]'), {
      attributes: true,
    });
    return seen;
  });
  await rollTheAttack(page);
  expect(await happenings.jsonValue()).toEqual(['stored', 'shown']);
  await page.reload();
  await expectTheRoll(page);
  await expect(button(page, 'Undo')).toHaveAttribute('aria-disabled', 'true');
});

test('a reload hides the secrets that were on screen', async ({ page }) => {
  await importGames(page, { ...record, screen: 'hidden', entries: record.entries.slice(0, 70) });
  await continueGame(page);
  await button(page, 'Ready').click();
  await page.getByRole('tab', { name: 'Programs' }).click();
  const masked = page.locator('.masked');
  await expect(masked).toHaveCount(4);
  await page.reload();
  await expect(button(page, 'Ready')).toBeVisible();
  await page.locator('[role=tab]', { hasText: 'Programs' }).dispatchEvent('click');
  await expect(masked).toHaveCount(8);
});

test('a second tab follows, and one that missed the news overwrites nothing', async ({ page, context }) => {
  await quickStart(page);
  const [follower, deaf] = [await context.newPage(), await context.newPage()];
  await deaf.addInitScript(() => Object.assign(window, { BroadcastChannel: undefined }));
  for (const tab of [follower, deaf]) {
    await tab.goto(page.url());
    await boardReady(tab);
  }
  await endPhase(page);
  await endPhase(page);
  const stage = await stageOf(page);
  await expectStage(follower, stage);
  expect(await stageOf(deaf)).not.toBe(stage);
  await endPhase(deaf);
  await expect(deaf.getByRole('alert')).toContainText('changed in another tab');
  await expectStage(deaf, stage);
  await page.reload();
  await expectStage(page, stage);
});

test('with full storage the player is told, plays on and exports, and saving catches up', async ({
  page,
}) => {
  await importGames(page, record);
  await continueGame(page);
  const makeRoom = await page.evaluateHandle(() => {
    const put = Reflect.get(IDBObjectStore.prototype, 'put');
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    return () => void (IDBObjectStore.prototype.put = put);
  });
  await rollTheAttack(page);
  const warning = page.getByText('This game is not being saved');
  await expect(warning).toBeVisible();
  const file = await downloaded(page, () => button(page, 'Export').click());
  expect(JSON.parse(String(file.bytes)).entries).toHaveLength(attackAt + 1);
  await makeRoom.evaluate((run) => run());
  await endPhase(page);
  await expect(warning).toBeHidden();
  const stage = await stageOf(page);
  await page.reload();
  await expectStage(page, stage);
  await expectTheRoll(page);
});

test('with blocked storage a game is played and listed in its tab', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'indexedDB', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  await quickStart(page);
  await expect(page.getByText('This game is not being saved')).toBeVisible();
  await endPhase(page);
  const stage = await stageOf(page);
  await page.goBack();
  await expect(page.getByRole('alert')).toContainText('storage is blocked');
  await expect(cardOf(page, 'Quick start')).toContainText('Not saved');
  await press(page, 'Quick start', 'Continue');
  await expect(page.getByText('This game is not being saved')).toBeVisible();
  await expectStage(page, stage);
});

test('a damaged game hides no other, and can be exported and recovered', async ({ page }) => {
  await importGames(page, record, { ...record, name: 'Mishap', seed: record.seed + 1 });
  await press(page, 'Mishap', 'Replay');
  await boardReady(page);
  await page.evaluate(async () => {
    const id = location.hash.split(/[/?]/)[2];
    const open = indexedDB.open('salvage-wars/games');
    await new Promise((resolve) => (open.onsuccess = resolve));
    const transaction = open.result.transaction('entries', 'readwrite');
    transaction.objectStore('entries').put('{"ord', [id, 80]);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText(`only 80 of its ${attackAt} orders`);
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(cardOf(page, name)).toContainText('Learning');
  await expect(cardOf(page, 'Mishap')).toContainText('damaged');
  await expectAccessible(page);
  const file = await downloaded(page, () => press(page, 'Mishap', 'Export'));
  expect(JSON.parse(String(file.bytes)).entries).toEqual(record.entries.with(80, '{"ord'));
  await press(page, 'Mishap', 'Recover what is left');
  await press(page, 'Mishap (recovered)', 'Continue');
  await expect(page.getByTestId('game')).toHaveAttribute('data-entries', '80');
});

test('rename, duplicate, delete and undo, with names that stay text', async ({ page }) => {
  const markup = '<img src=x> & <b>"bold"</b>';
  await importGames(page, {
    ...record,
    players: { ...record.players, rust: { name: markup, control: 'human' } },
  });
  await press(page, name, 'Rename');
  await page.getByRole('textbox', { name: 'Name' }).fill(markup);
  await page.keyboard.press('Enter');
  await press(page, markup, 'Duplicate');
  await expect(cardOf(page, `${markup} (copy)`)).toContainText(`${markup} (Rust)`);
  await press(page, markup, 'Delete');
  await expect(cardOf(page, markup)).toBeHidden();
  await expect(button(page, 'Undo')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(cardOf(page, markup)).toBeVisible();
  await press(page, `${markup} (copy)`, 'Delete');
  await expect(cardOf(page, `${markup} (copy)`)).toBeHidden();
  await page.reload();
  await expect(button(page, 'Replay')).toHaveCount(1);
  await page.getByText('Recently deleted (1)').click();
  await expect(cardOf(page, `${markup} (copy), deleted`)).toContainText('can be restored until');
  await button(page, 'Replay').click();
  await button(page, 'Report').click();
  await expect(page.getByRole('dialog')).toContainText(`${markup} (Rust)`);
  await expect(page.locator('img[src=x]')).toHaveCount(0);
});

test('a game exported from one profile goes on in another, with the same dice', async ({
  page,
  browser,
  baseURL,
}) => {
  await importGames(page, record);
  const file = await downloaded(page, () => press(page, name, 'Export'));
  expect(file.name).toBe('ann-v-bo.game.json');

  const other = await browser.newPage({ baseURL });
  await other.goto('./');
  await expect(other.getByText('None yet.')).toBeVisible();
  const dataTransfer = await other.evaluateHandle((text) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], 'game.json'));
    return dragged;
  }, String(file.bytes));
  await other.dispatchEvent('main', 'dragenter', { dataTransfer });
  await expect(other.getByText('Drop a game')).toBeVisible();
  await other.dispatchEvent('main', 'drop', { dataTransfer });
  await continueGame(other);
  await rollTheAttack(other);
  await expectTheRoll(other);
  await other.close();
});

test('a faulty or oversized file changes nothing, and a scenario goes to the editor', async ({ page }) => {
  await page.goto('./');
  await pickFile(page, 'cut.json', writeGame(record).slice(0, 3000));
  await expect(page.getByRole('alert')).toContainText(/cut\.json was not imported\. Line \d+/);
  await page.locator('input[type=file]').evaluate((input: HTMLInputElement, size) => {
    const file = new File([new Uint8Array(size)], 'huge.json');
    file.arrayBuffer = () => Promise.reject(new Error('It should not be read.'));
    const picked = new DataTransfer();
    picked.items.add(file);
    input.files = picked.files;
    input.dispatchEvent(new Event('change', { bubbles: true }));
  }, LIMITS.bytes + 1);
  await expect(page.getByRole('alert').last()).toContainText('larger than the limit of 32 MB');
  await expect(page.getByText('None yet.')).toBeVisible();
  await pickFile(page, 'basic.json', writeScenario(STANDARD_SCENARIOS.basic));
  await expect(page).toHaveURL(/#\/editor\/./);
});

test('a turn is sent from the hand-over, and the reply continues the game', async ({ page }) => {
  const sent = { ...record, ...HOTSEAT, screen: 'hidden', entries: record.entries.slice(0, 70) };
  await importGames(page, sent);
  await continueGame(page);
  const file = await downloaded(page, () => button(page, 'Send the turn').click());
  expect(file.name).toMatch(/^ann-v-bo\.turn-\d+-(rust|cobalt)\.game\.json$/);
  await expect(button(page, 'Ready')).toBeVisible();
  await page.getByRole('link', { name: 'Home' }).last().click();
  await pickFile(page, file.name, file.bytes);
  await expect(page.getByText('nothing has changed')).toBeVisible();

  await pickFile(page, 'reply.json', writeGame({ ...sent, entries: record.entries }));
  await expect(page.getByText('now goes on from this file')).toBeVisible();
  await expect(cardOf(page, name)).toHaveCount(1);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await button(page, 'Open').click();
  await boardReady(page);
  // The missed turn may be over before a slow machine looks, so the page itself watches for it.
  const watch = await page.evaluateHandle(() => ({
    played: new Promise((resolve) =>
      new MutationObserver(
        () =>
          document.querySelector('[aria-label="Play the last turn again"][aria-pressed=true]') &&
          resolve(true),
      ).observe(document.body, { subtree: true, attributes: true }),
    ),
  }));
  await button(page, 'Ready').click();
  expect(await watch.evaluate(({ played }) => played)).toBe(true);
  await expect(page.getByTestId('game')).toHaveAttribute('data-entries', String(attackAt));
});

test('a backup restores in another profile, where a broken file’s error outlasts the good news', async ({
  page,
  browser,
  baseURL,
}) => {
  await importGames(page, record);
  await button(page, 'Settings').click();
  await page.getByLabel('Dark', { exact: true }).check();
  await page.keyboard.press('Escape');
  await expect(page.getByText('Safari does after seven days')).toBeVisible();
  const backup = await downloaded(page, () => button(page, 'Back up everything').click());

  const other = await browser.newPage({ baseURL });
  await other.goto('./');
  const game = (seed: number) => writeGame({ ...record, name: `Game ${seed}`, seed });
  const pick = (files: object) =>
    other.locator('input[type=file]').setInputFiles(
      Object.entries(files).map(([file, content]) => ({
        name: file,
        mimeType: 'text/plain',
        buffer: Buffer.from(content),
      })),
    );
  await pick({ broken: '{', one: game(101), two: game(102), [backup.name]: backup.bytes });
  await expect(other.getByText('Restored 1 game')).toBeVisible();
  await expect(cardOf(other, name)).toBeVisible();
  await expect(other.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(other.getByRole('alert')).toContainText('broken was not imported');
  await pick({ broken: game(103) });
  await expect(cardOf(other, 'Game 103')).toBeVisible();
  await expect(other.getByRole('alert')).toHaveCount(0);
  await other.close();
});

test('Try again recovers a screen whose script did not load, and waits for the site', async ({
  page,
  context,
}) => {
  await page.goto('./');
  await expect(page.getByText('None yet.')).toBeVisible();
  await context.setOffline(true);
  await page.getByRole('link', { name: 'New game' }).click();
  await expect(page.getByRole('heading', { name: 'did not load' })).toBeVisible();
  await button(page, 'Try again').click();
  await expect(page.getByRole('alert')).toContainText('still cannot be reached');
  await context.setOffline(false);
  await button(page, 'Try again').click();
  await expect(button(page, 'Start the game')).toBeVisible();
});
