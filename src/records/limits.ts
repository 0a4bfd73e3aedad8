import { sum } from '../engine/lookup.ts';
import { bySide } from '../engine/pieces.ts';
import { fail, ok, type Result } from '../engine/result.ts';
import type { Entry, GameRecord } from './record.ts';
import { entryLine, writeGame } from './write.ts';

/** What a file may hold. These may grow and never shrink. The range of each number is in `problems/ranges.ts`. */
export const LIMITS = {
  bytes: 32 * 1024 * 1024,
  orders: 100_000,
  nesting: 32,
  /** Of any name or id, as `String.length` and an input's `maxLength` count. */
  name: 120,
  briefing: 5000,
  boppers: 500,
  /** Of wrecks, of loose chits, and of one complex's bay items or jobs; also of missiles in flight. */
  items: 2000,
  /** A map's rows, and the hexes in one row. */
  mapSize: 60,
  elevation: 9,
  places: 500,
  /** Of cliffs, and of the hexes of all roads together. */
  hexsides: 20_000,
  /** Of combat columns, and of a complex's bands of ratings. */
  columns: 24,
} as const;

export const MEGABYTES = `${LIMITS.bytes / 1024 / 1024} MB`;

export const grouped = (amount: number): string => amount.toLocaleString('en');

/** Cuts a name to the limit, never in the middle of a surrogate pair. */
export const fitName = (name: string): string =>
  name.length <= LIMITS.name ? name : name.slice(0, LIMITS.name).replace(/[\ud800-\udbff]$/, '');

export const byteLength = (text: string): number =>
  /[\u0080-\uffff]/.test(text) ? new TextEncoder().encode(text).length : text.length;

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
export function sizeOf(record: GameRecord): GameSize {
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
