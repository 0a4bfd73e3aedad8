import type { Path } from '../core/data.ts';
import { parsePlain } from './json.ts';
import { grouped, LIMITS } from './limits.ts';
import { ReadFailure } from './read-failure.ts';
import { normalize } from './schema.ts';

const [SPACE, QUOTE, COMMA, SLASH, COLON, BACKSLASH, N, TILDE] = [
  0x20, 0x22, 0x2c, 0x2f, 0x3a, 0x5c, 0x6e, 0x7e,
];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];

/** A list or object whose closing bracket is still to come. */
interface Open {
  readonly isList: boolean;
  items: number;
  /** Where its latest item starts: in an object, that is the key. */
  itemAt: number;
  /** Of its items, those whose "order" is null. */
  orderless: number;
}

/** The offset of the quote that closes a string; -1 if its line has none. */
function endOfString(text: string, start: number): number {
  for (let at = start + 1; at < text.length; at++) {
    const char = text.charCodeAt(at);
    if (char === QUOTE) return at;
    if (char === BACKSLASH) at++;
    else if (char < SPACE) break;
  }
  return -1;
}

/** The offset of a comment's last character; -1 if it is no comment, or is never closed. */
function endOfComment(text: string, start: number): number {
  if (text[start + 1] === '*') {
    const end = text.indexOf('*/', start + 2);
    return end < 0 ? -1 : end + 1;
  }
  if (text[start + 1] !== '/') return -1;
  let at = start;
  while (at < text.length && text[at] !== '\n' && text[at] !== '\r') at++;
  return at;
}

const keyOf = (text: string, { itemAt }: Open): string =>
  String(parsePlain(text.slice(itemAt, endOfString(text, itemAt) + 1)));

function excessOf(text: string, closed: Open, outer: readonly Open[]): ReadFailure | null {
  const path: Path = outer.map((open) => (open.isList ? open.items - 1 : keyOf(text, open)));
  const where = { path, offset: outer.at(-1)?.itemAt ?? 0 };
  const refusal = (what: string, limit: number): ReadFailure =>
    new ReadFailure('over-limit', `${what}; the limit is ${grouped(limit)}.`, where);
  if (!closed.isList || normalize(path.join()) !== 'entries')
    return refusal(`This holds ${grouped(closed.items)} items`, LIMITS.list);
  const orders = closed.items - closed.orderless;
  return orders > LIMITS.orders ? refusal(`The game has ${grouped(orders)} orders`, LIMITS.orders) : null;
}

/**
 * Refuses a list or object that is too long, in one pass that builds none of it: parsing millions
 * of items first would take seconds. Gives the number of keys written. Where brackets or quotes do
 * not pair up, or nest too deeply, the counts mean nothing: it gives null, for the parser to say why.
 */
export function survey(text: string): number | null {
  const outer: Open[] = [];
  let inner: Open | undefined;
  let excess: ReadFailure | null = null;
  let keys = 0;
  let itemDue = false;
  for (let at = 0; at < text.length; at++) {
    const char = text.charCodeAt(at);
    if (char <= SPACE || char > TILDE) continue;
    if (char === SLASH) at = endOfComment(text, at);
    else if (char === COMMA) itemDue = true;
    else if (char === CLOSE_LIST || char === CLOSE_OBJECT) {
      if (inner?.isList !== (char === CLOSE_LIST)) return null;
      if (inner.items > LIMITS.list) excess ??= excessOf(text, inner, outer);
      inner = outer.pop();
      itemDue = false;
    } else {
      if (itemDue && inner) {
        inner.items++;
        inner.itemAt = at;
      }
      itemDue = char === OPEN_LIST || char === OPEN_OBJECT;
      if (itemDue) {
        if (inner && outer.push(inner) >= LIMITS.nesting) return null;
        inner = { isList: char === OPEN_LIST, items: 0, itemAt: at, orderless: 0 };
      } else if (char === QUOTE) at = endOfString(text, at);
      else if (char === COLON) keys++;
      else if (char === N && outer.length === 2 && outer[1] && inner?.isList === false)
        outer[1].orderless += Number(normalize(keyOf(text, inner)) === 'order');
    }
    if (at < 0) return null;
  }
  if (inner) return null;
  if (excess) throw excess;
  return keys;
}
