import type { Page } from '@playwright/test';
import type { SalvageRecord } from '../../src/games/salvage-wars/files/record.ts';
import { writeGame } from '../../src/games/salvage-wars/files/write.ts';
import { boardReady, button } from './game.ts';
import { pickFile } from './library.ts';

/** Imports a game as a player would, and opens it. */
export async function openRecord(page: Page, record: SalvageRecord) {
  await page.goto('./');
  await pickFile(page, 'game.json', writeGame(record));
  await button(page, 'Open').click();
  await boardReady(page);
}
