import { isObject } from '../core/data.ts';
import { SIDES } from '../core/sides.ts';
import type { GameDetails } from '../match/record.ts';
import { parseRow, type Header, type Progress } from './layout.ts';

export function isDetails(details: unknown): details is GameDetails {
  if (!isObject(details) || typeof details.name !== 'string') return false;
  const { players, screen } = details;
  const isPlayer = (player: unknown): boolean =>
    isObject(player) && typeof player.name === 'string' && typeof player.control === 'string';
  const seated = isObject(players) && SIDES.every((side) => isPlayer(players[side]));
  return seated && (screen === 'shared' || screen === 'hidden');
}

const isProgress = (progress: unknown): progress is Progress =>
  isObject(progress) &&
  Number.isInteger(progress.turn) &&
  SIDES.some((side) => side === progress.side) &&
  (progress.outcome === null || isObject(progress.outcome));

/** Null if it is damaged. The first release wrote only `stamp`, `savedAt`, `length`, `details` and `glance`. */
export function decodeHeader(row: string | undefined): Header | null {
  const fields = parseRow(row) ?? {};
  const { stamp, savedAt, length, details, glance, progress = glance, playTest, missedFrom } = fields;
  if (typeof stamp !== 'string' || typeof savedAt !== 'number' || typeof length !== 'number') return null;
  if (!isDetails(details) || !isObject(glance) || !isProgress(progress)) return null;
  return {
    stamp,
    savedAt,
    version: typeof fields.version === 'number' ? fields.version : 1,
    length,
    details,
    progress,
    glance,
    playTest: typeof playTest === 'boolean' ? playTest : details.name.startsWith('Play test: '),
    missedFrom: typeof missedFrom === 'number' ? missedFrom : null,
  };
}

/** A game's name, even from a damaged header. */
export function nameIn(row: string | undefined): string | null {
  const details = parseRow(row)?.details;
  return isObject(details) && typeof details.name === 'string' ? details.name : null;
}
