import { parseJson, parsePlain } from './json.ts';
import { survey } from './survey.ts';

/** Counts the keys that may stand. */
function keysIn(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  let keys = 0;
  if (Array.isArray(value)) for (const item of value) keys += keysIn(item);
  else
    for (const key of Object.keys(value))
      keys += Number(key !== '__proto__') + keysIn((value as Record<string, unknown>)[key]);
  return keys;
}

/**
 * A file's data. `JSON.parse` is several times quicker than the forgiving parser, and is trusted
 * whenever it loses no key. Comments, mistakes and repeated keys are left to the other.
 */
export function dataOf(text: string): unknown {
  const keys = survey(text);
  const plain = keys === null ? undefined : parsePlain(text);
  return plain !== undefined && keysIn(plain) === keys ? plain : parseJson(text);
}
