import { fail, ok, type Result } from '../core/result.ts';
import { bySide } from '../core/sides.ts';
import { sum } from '../core/sum.ts';
import { byteLength, grouped, LIMITS, MEGABYTES } from '../files/limits.ts';
import { entryLine, writeGame } from '../files/write.ts';
import type { Entry, GameRecord } from './record.ts';

/** How much of the limits a game's file takes. */
export interface GameSize {
  readonly bytes: number;
  readonly orders: number;
}

function resized(size: GameSize, entries: readonly Entry[], sign: 1 | -1): GameSize {
  return {
    bytes: size.bytes + sign * sum(entries, (entry) => byteLength(entryLine(entry)) + 1),
    orders: size.orders + sign * sum(entries, (entry) => (entry.order ? 1 : 0)),
  };
}

/** It counts the longest names that the game could be given, so that renaming never takes it past the limit. */
export function gameSize(record: GameRecord): GameSize {
  const name = '\0'.repeat(LIMITS.name);
  const players = bySide(() => ({ name, control: 'normal' }) as const);
  const bytes = byteLength(writeGame({ ...record, name, players, entries: [] }));
  return resized({ bytes, orders: 0 }, record.entries, 1);
}

/** A game's size with these entries added, or why its file could then no longer be read. */
export function roomFor(size: GameSize, entries: readonly Entry[]): Result<GameSize> {
  const next = resized(size, entries, 1);
  if (next.orders <= LIMITS.orders && next.bytes <= LIMITS.bytes) return ok(next);
  const limit = next.orders > LIMITS.orders ? `${grouped(LIMITS.orders)} orders` : MEGABYTES;
  return fail({
    code: 'game-full',
    message: `A saved game holds at most ${limit}, and this one is full. To play on, make a scenario of this moment in the editor.`,
  });
}

/** A game's size once these entries are undone. */
export const sizeWithout = (size: GameSize, entries: readonly Entry[]): GameSize =>
  resized(size, entries, -1);
