import type { Path } from '../kinds.ts';
import { grouped, LIMITS } from '../limits.ts';
import { Flaw } from './flaw.ts';
import { parseJson } from './json.ts';
import { folded } from './schema.ts';

const [QUOTE, BACKSLASH, COLON] = [0x22, 0x5c, 0x3a];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];

/** How many keys plain JSON spells out; null if it is nested too deeply. */
function keysWritten(text: string): number | null {
  let [keys, depth, quoted] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const char = text.charCodeAt(at);
    if (char === QUOTE) quoted = !quoted;
    else if (char === BACKSLASH) at++;
    else if (quoted) continue;
    else if (char === COLON) keys++;
    else if (char === CLOSE_LIST || char === CLOSE_OBJECT) depth--;
    else if ((char === OPEN_LIST || char === OPEN_OBJECT) && ++depth > LIMITS.nesting) return null;
  }
  return keys;
}

/** Counts the keys that may stand, and refuses a list or object too long to be worth a closer look. */
function survey(value: unknown, path: Path): number {
  if (typeof value !== 'object' || value === null) return 0;
  const names = Array.isArray(value) ? null : Object.keys(value);
  const { length } = names ?? (value as unknown[]);
  if (length > LIMITS.list && (names || folded(path.join()) !== 'entries'))
    throw new Flaw(
      'over-limit',
      `This holds ${grouped(length)} items; the limit is ${grouped(LIMITS.list)}.`,
      { path },
    );
  let keys = 0;
  for (let n = 0; n < length; n++) {
    const key = names?.[n] ?? n;
    path.push(key);
    keys +=
      Number(names !== null && key !== '__proto__') + survey((value as Record<string, unknown>)[key], path);
    path.pop();
  }
  return keys;
}

function parsePlain(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * A file's data. `JSON.parse` is several times quicker than the forgiving parser, and is trusted
 * whenever it loses no key. Comments, mistakes and repeated keys are left to the other.
 */
export function dataOf(text: string): unknown {
  const keys = keysWritten(text);
  const plain = keys === null ? undefined : parsePlain(text);
  if (plain !== undefined && survey(plain, []) === keys) return plain;
  const data = parseJson(text);
  survey(data, []);
  return data;
}
