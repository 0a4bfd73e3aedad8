import { parse, printParseErrorCode, visit, type ParseErrorCode } from 'jsonc-parser';
import type { Path } from '../core/data.ts';
import { parseHex } from '../hex/coords.ts';
import { LIMITS } from './limits.ts';
import { quote, ReadFailure } from './read-failure.ts';
import { normalize } from './schema.ts';

const OPTIONS = { allowTrailingComma: true };

const CAUSES: Readonly<Partial<Record<ReturnType<typeof printParseErrorCode>, string>>> = {
  InvalidNumberFormat: 'This number cannot be read.',
  UnexpectedEndOfNumber: 'This number is unfinished.',
  PropertyNameExpected: 'A key in double quotes should come here.',
  ValueExpected: 'A value should come here.',
  ColonExpected: 'A colon is missing before this.',
  CommaExpected: 'A comma or a closing bracket is missing before this.',
  CloseBraceExpected: 'A closing } is missing.',
  CloseBracketExpected: 'A closing ] is missing.',
  EndOfFileExpected: 'The file goes on after its last closing bracket.',
  UnexpectedEndOfComment: 'This comment is never closed.',
  UnexpectedEndOfString: 'This text has no closing quote on its line. Write a line break as \\n.',
  InvalidUnicode: 'This text holds a \\u without four hexadecimal digits.',
  InvalidEscapeCharacter: 'This text holds a lone backslash. Write it as \\\\.',
  InvalidCharacter: 'This text holds a tab or another control character. Write a tab as \\t.',
};

function causeOf(text: string, code: ParseErrorCode, offset: number, length: number): string {
  const token = text.slice(offset, offset + length);
  const name = printParseErrorCode(code);
  if (offset + length >= text.trimEnd().length && name !== 'EndOfFileExpected' && !/^[\]}]$/.test(token))
    return 'The file ends too soon: it has been cut short, or lacks a closing bracket.';
  if (/^\d/.test(token) && text[offset - 1] === '0')
    return 'A number cannot start with 0. Write a hex as "0412" or 412.';
  if (/^['‘’“”„]/.test(token)) return 'Text and keys go in straight double quotes, like "this".';
  return CAUSES[name] ?? `${quote(token)} cannot stand here. Text and keys go in double quotes.`;
}

/** Strict JSON; undefined for anything else. */
export function parsePlain(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** What can be made of the start of a file, which is where every release writes its format and version. */
export const parseStart = (text: string): unknown => parse(text.slice(0, 1000));

/** JSON with comments and trailing commas. Unlike `JSON.parse`, it refuses a key that is given twice. */
export function parseJson(text: string): unknown {
  const top: unknown[] = [];
  const outer: (unknown[] | Record<string, unknown>)[] = [];
  let inner: (typeof outer)[number] = top;
  let key = '';
  const add = (value: unknown): void => {
    if (Array.isArray(inner)) inner.push(value);
    else inner[key] = value;
  };
  const open = (container: typeof inner, offset: number): void => {
    if (outer.length >= LIMITS.nesting)
      throw new ReadFailure('over-limit', `Brackets are nested more than ${LIMITS.nesting} deep.`, {
        offset,
      });
    add(container);
    outer.push(inner);
    inner = container;
  };
  const close = (): void => {
    inner = outer.pop() ?? top;
  };
  visit(
    text,
    {
      onObjectBegin: (offset) => open({}, offset),
      onArrayBegin: (offset) => open([], offset),
      onObjectEnd: close,
      onArrayEnd: close,
      onLiteralValue: add,
      onObjectProperty(name, offset, _length, _line, _column, pathHere) {
        key = name;
        if (name !== '__proto__' && !Object.hasOwn(inner, name)) return;
        const where = { offset, path: [...pathHere(), name] };
        if (name === '__proto__')
          throw new ReadFailure('unknown-key', 'Nothing can be called "__proto__".', where);
        throw new ReadFailure('duplicate-key', `${quote(name)} is given twice.`, where);
      },
      onError(code, offset, length) {
        // Text pasted from a web page or a mail is often indented with no-break spaces.
        if (length > 0 && text.slice(offset, offset + length).trim() === '') return;
        if (outer.length === 0 && top.length === 0)
          throw new ReadFailure(
            'not-ours',
            'This is not a Salvage Wars file: those are JSON, and start with {.',
            {
              offset,
            },
          );
        throw new ReadFailure('syntax', causeOf(text, code, offset, length), { offset });
      },
    },
    OPTIONS,
  );
  return top[0];
}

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
      OPTIONS,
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
