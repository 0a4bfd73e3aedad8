import { visit } from 'jsonc-parser';
import type { Path } from '../core/data.ts';
import { parseHex } from '../hex/coords.ts';
import { normalize } from '../core/text.ts';
import { JSONC } from './json.ts';

const plain = (key: string | number | undefined): string =>
  typeof key === 'string' ? (parseHex(key) ?? normalize(key)) : String(key);

/** Thrown to end a visit, which cannot otherwise be stopped before the end of the text. */
const FOUND = new Error('found');

/** Where in well-formed text a path leads, or as far along it as the text goes. */
export function offsetOf(text: string, path: Path): number {
  const wanted = path.map(plain);
  let best = { depth: -1, offset: 0 };
  const reach = (here: Path, offset: number): void => {
    if (here.length <= best.depth || here.length > path.length) return;
    if (here.every((key, n) => plain(key) === wanted[n])) best = { depth: here.length, offset };
    if (best.depth === path.length) throw FOUND;
  };
  try {
    visit(
      text,
      {
        onObjectBegin: (offset, _length, _line, _column, here) => reach(here(), offset),
        onArrayBegin: (offset, _length, _line, _column, here) => reach(here(), offset),
        onObjectProperty: (name, offset, _length, _line, _column, here) => reach([...here(), name], offset),
        onLiteralValue: (_value, offset, _length, _line, _column, here) => reach(here(), offset),
      },
      JSONC,
    );
  } catch (error) {
    if (error !== FOUND) throw error;
  }
  return best.offset;
}

/** Both count from 1. */
export function lineAndColumn(text: string, offset: number): { line: number; column: number } {
  let line = 1;
  let start = 0;
  for (let at = 0; at < offset; at++) {
    if (text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n')) {
      line++;
      start = at + 1;
    }
  }
  return { line, column: offset - start + 1 };
}
