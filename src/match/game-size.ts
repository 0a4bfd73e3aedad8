import { fail, ok, type Result } from '../core/result.ts';
import type { Rules } from '../core/rules.ts';
import { bySide } from '../core/sides.ts';
import { sum } from '../core/sum.ts';
import { byteLength, grouped, LIMITS, MEGABYTES } from '../files/limits.ts';
import { entryLine, recordText } from './record-text.ts';
import type { Entry, GameRecord } from './record.ts';

/** How much of the limits a game's file takes. */
export interface GameSize {
  readonly bytes: number;
  readonly orders: number;
}

/** A game's size once some entries are taken away and others added. */
export function resized(
  rules: Rules,
  size: GameSize,
  removed: readonly Entry[],
  added: readonly Entry[],
): GameSize {
  const change = (measure: (entry: Entry) => number): number => sum(added, measure) - sum(removed, measure);
  return {
    bytes: size.bytes + change((entry) => byteLength(entryLine(rules, entry)) + 1),
    orders: size.orders + change((entry) => (entry.order ? 1 : 0)),
  };
}

/** It counts the longest names that the game could be given, so that renaming never takes it past the limit. */
export function gameSize(rules: Rules, record: GameRecord): GameSize {
  const name = '\0'.repeat(LIMITS.name);
  const players = bySide(() => ({ name, control: 'x'.repeat(LIMITS.name) }));
  const bytes = byteLength(recordText(rules, { ...record, name, players, entries: [] }));
  return resized(rules, { bytes, orders: 0 }, [], record.entries);
}

/** Refuses a size at which the game's file could no longer be read. */
export function checkSize(size: GameSize): Result<GameSize> {
  if (size.orders <= LIMITS.orders && size.bytes <= LIMITS.bytes) return ok(size);
  const limit = size.orders > LIMITS.orders ? `${grouped(LIMITS.orders)} orders` : MEGABYTES;
  return fail({
    code: 'game-full',
    message: `A saved game holds at most ${limit}, and this one is full. To play on, make a scenario of this moment in the editor.`,
  });
}

/** A game's file, or why no reader would take it. */
export function textWithinLimits(rules: Rules, record: GameRecord): Result<string> {
  const size = checkSize(gameSize(rules, record));
  return size.ok
    ? ok(recordText(rules, record))
    : fail({
        ...size.error,
        message: `It is past a saved game’s limit of ${grouped(LIMITS.orders)} orders or ${MEGABYTES}.`,
      });
}
