import type { Page } from '@playwright/test';
import { writeGame } from '../../src/files/write.ts';
import type { GameRecord } from '../../src/match/record.ts';
import { boardReady, button } from './game.ts';
import { pickFile } from './library.ts';

/** Imports a game as a player would, and opens it. */
export async function openRecord(page: Page, record: GameRecord) {
  await page.goto('./');
  await pickFile(page, 'game.json', writeGame(record));
  await button(page, 'Open').click();
  await boardReady(page);
}
