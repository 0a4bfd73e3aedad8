import { listOf } from '../core/text.ts';
import { quote } from '../files/read-failure.ts';
import { parseHex, type Hex } from '../hex/coords.ts';
import { gridOf } from '../hex/grid.ts';
import type { HexMap } from '../hex/map.ts';

/** Throws unless a program's argument is one of these words. */
export function oneOf<W>(what: string, words: readonly W[], value: W): W {
  if (words.includes(value)) return value;
  throw new RangeError(`${what} must be ${listOf(words.map(quote), 'or')}, not ${quote(value)}.`);
}

export function wholeArgument(what: string, value: number): number {
  if (Number.isSafeInteger(value)) return value;
  throw new RangeError(`${what} must be a whole number, not ${quote(value)}.`);
}

export function listArgument<T>(what: string, value: readonly T[]): readonly T[] {
  if (Array.isArray(value)) return value;
  throw new TypeError(`${what} must be a list, not ${quote(value)}.`);
}

export function idArgument(id: string): string {
  if (typeof id === 'string') return id;
  throw new TypeError(`A piece is given by its id, such as "r1", not ${quote(id)}.`);
}

export function hexArgument(value: Hex): Hex {
  const hex = parseHex(value);
  if (hex) return hex;
  throw new RangeError(`A hex is a number such as "0412", not ${quote(value)}.`);
}

export function hexOnMap(map: HexMap, value: Hex): Hex {
  const hex = hexArgument(value);
  if (gridOf(map).byHex.has(hex)) return hex;
  throw new RangeError(`Hex ${hex} is not on the map.`);
}
