import { parse, visit, type ParseOptions } from 'jsonc-parser';
import type { Path } from '../core/data.ts';
import { normalize } from '../core/text.ts';
import { grouped, LIMITS } from './limits.ts';
import { quote, ReadFailure } from './read-failure.ts';
import { syntaxCause } from './syntax-error.ts';

export const JSONC: ParseOptions = { allowTrailingComma: true };

/** What can be made of the start of a file, which is where every release writes its format and version. */
export const parseStart = (text: string): unknown => parse(text.slice(0, 1000));

/** A list or object whose closing bracket is still to come. */
interface Open {
  readonly outer: Open | null;
  readonly depth: number;
  /** An object's keys so far; null for a list. */
  keys: string[] | Set<string> | null;
  /** Whether this is a game's list of entries, which is held to the limit on orders. */
  readonly isEntries: boolean;
  items: number;
  orderless: number;
}

/** Most objects have a few keys, for which a list is much quicker than a set. */
function isNewKey(open: Open, key: string): boolean {
  const { keys } = open;
  if (!Array.isArray(keys)) return keys?.size !== keys?.add(key).size;
  if (keys.includes(key)) return false;
  if (keys.push(key) > 16) open.keys = new Set(keys);
  return true;
}

function tooLong({ items, orderless, isEntries }: Open, path: Path): ReadFailure {
  const [what, limit] = isEntries
    ? [`The game has at least ${grouped(items - orderless)} orders`, LIMITS.orders]
    : [`This holds at least ${grouped(items)} items`, LIMITS.list];
  return new ReadFailure('over-limit', `${what}; the limit is ${grouped(limit)}.`, { path });
}

/** Refuses the first mistake, the first key that is given twice, or the first item past a limit. It builds nothing. */
function checkJson(text: string): void {
  let inner: Open | null = null;
  let key = '';
  let started = false;
  let pathOfEntries: Path = [];
  const add = (pathHere: () => Path): void => {
    started = true;
    if (inner && ++inner.items > LIMITS.list && !inner.isEntries)
      throw tooLong(inner, pathHere().slice(0, -1));
  };
  // An entry counts once it is whole, because its order may yet prove to be null.
  const countOrders = (): void => {
    if (inner?.isEntries && inner.items - inner.orderless > LIMITS.orders)
      throw tooLong(inner, pathOfEntries);
  };
  const open = (keys: Open['keys'], offset: number, pathHere: () => Path): void => {
    add(pathHere);
    const depth = (inner?.depth ?? 0) + 1;
    if (depth > LIMITS.nesting)
      throw new ReadFailure('over-limit', `Brackets are nested more than ${LIMITS.nesting} deep.`, {
        offset,
      });
    const isEntries = depth === 2 && !keys && normalize(key) === 'entries';
    if (isEntries) pathOfEntries = pathHere();
    inner = { outer: inner, depth, keys, isEntries, items: 0, orderless: 0 };
  };
  const close = (): void => {
    inner = inner?.outer ?? null;
    countOrders();
  };
  visit(
    text,
    {
      onObjectBegin: (offset, _length, _line, _column, pathHere) => open([], offset, pathHere),
      onArrayBegin: (offset, _length, _line, _column, pathHere) => open(null, offset, pathHere),
      onObjectEnd: close,
      onArrayEnd: close,
      onLiteralValue(value, _offset, _length, _line, _column, pathHere) {
        add(pathHere);
        if (value === null && inner?.keys && inner.outer?.isEntries && normalize(key) === 'order')
          inner.outer.orderless++;
        countOrders();
      },
      onObjectProperty(name, offset, _length, _line, _column, pathHere) {
        key = name;
        if (name !== '__proto__' && inner && isNewKey(inner, name)) return;
        const where = { offset, path: [...pathHere(), name] };
        if (name === '__proto__')
          throw new ReadFailure('unknown-key', 'Nothing can be called "__proto__".', where);
        throw new ReadFailure('duplicate-key', `${quote(name)} is given twice.`, where);
      },
      onError(code, offset, length) {
        // Text pasted from a web page or a mail is often indented with no-break spaces.
        if (length > 0 && text.slice(offset, offset + length).trim() === '') return;
        if (started) throw new ReadFailure('syntax', syntaxCause(text, code, offset, length), { offset });
        throw new ReadFailure(
          'not-ours',
          'This is not a Salvage Wars file: those are JSON, and start with {.',
          { offset },
        );
      },
    },
    JSONC,
  );
}

/** JSON with comments and trailing commas, within the limits. Unlike `JSON.parse`, it refuses a key that is given twice. */
export function parseJson(text: string): unknown {
  checkJson(text);
  try {
    // This is quicker than the forgiving parser, and its strings do not keep the whole text in memory.
    return JSON.parse(text);
  } catch {
    return parse(text, [], JSONC);
  }
}
