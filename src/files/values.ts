import { DIE_FACES } from '../core/dice.ts';
import { SIDES, type Side } from '../core/sides.ts';
import { parseHex, type Hex } from '../hex/coords.ts';
import { normalize } from '../core/text.ts';
import { LIMITS } from './limits.ts';
import { code, scalar, type Schema } from './schema.ts';

/** A number, even in quotes. Adding 0 turns −0 into 0. */
export function numberOf(value: unknown): number | undefined {
  const read = typeof value === 'string' && /^\s*[+-]?\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value;
  return typeof read === 'number' && Number.isFinite(read) ? read + 0 : undefined;
}

export function wholeNumber(expected: string, min: number, max: number): Schema<number> {
  return scalar(expected, (value) => {
    const read = numberOf(value);
    return read !== undefined && Number.isInteger(read) && read >= min && read <= max ? read : undefined;
  });
}

/** For a scenario, whose ranges are checked with its other problems. That check also catches a program's NaN. */
export const number: Schema<number> = scalar('a number', (value) =>
  Number.isNaN(value) ? NaN : numberOf(value),
);

/** In a game. The bound keeps sums exact. */
export const amount: Schema<number> = wholeNumber('a whole number from 0 to 1,000,000,000', 0, 1e9);

export const integer: Schema<number> = wholeNumber('a whole number of up to 9 digits', 1 - 1e9, 1e9 - 1);

export const roll: Schema<number> = wholeNumber(`a roll from 1 to ${DIE_FACES}`, 1, DIE_FACES);

export const seed: Schema<number> = wholeNumber(
  'a whole number of up to 15 digits',
  Number.MIN_SAFE_INTEGER,
  Number.MAX_SAFE_INTEGER,
);

export const flag: Schema<boolean> = scalar('true or false', (value) => {
  if (typeof value === 'boolean') return value;
  return typeof value === 'string' && /^(true|false)$/.test(normalize(value))
    ? normalize(value) === 'true'
    : undefined;
});

/** A number will do as a name or an id. */
const textOf = (value: unknown): string | undefined =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;

export const text: Schema<string> = scalar('text in quotes', textOf);

export const name: Schema<string> = scalar(`text of at most ${LIMITS.name} characters`, (value) => {
  const read = textOf(value);
  return read !== undefined && read.length <= LIMITS.name ? read : undefined;
});

export const hex: Schema<Hex> = scalar(
  'a hex number such as "0412"',
  (value) => parseHex(textOf(value) ?? '') ?? parseHex(normalize(textOf(value) ?? '')) ?? undefined,
);

export const side: Schema<Side> = code(SIDES);
