import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import type { SalvageRecord } from '../../src/games/salvage-wars/files/record.ts';
import { writeGame } from '../../src/games/salvage-wars/files/write.ts';
import { button } from './game.ts';

export const cardOf = (page: Page, name: string) => page.getByRole('listitem', { name, exact: true });

export const press = (page: Page, game: string, name: string) =>
  cardOf(page, game).getByRole('button', { name, exact: true }).click();

export async function pickFile(page: Page, name: string, content: string | Buffer) {
  const [picker] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Import a file').click(),
  ]);
  await picker.setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(content) });
}

/** Puts games in the list on the home screen, through its picker. */
export async function importGames(page: Page, ...records: SalvageRecord[]) {
  await page.goto('./');
  for (const record of records) {
    await pickFile(page, 'game.json', writeGame(record));
    await expect(cardOf(page, record.name)).toBeVisible();
    await button(page, 'Dismiss').click();
  }
}

export async function downloaded(page: Page, action: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}
