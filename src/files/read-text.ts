import type { Contents, FileType } from '../core/formats.ts';
import { latestVersion } from '../core/migrate.ts';
import { fail, ok, type Result } from '../core/result.ts';
import { listOf, normalize } from '../core/text.ts';
import { foreignMap } from './advice.ts';
import { decode } from './decode.ts';
import { parseJson, parseStart } from './json.ts';
import { lineAndColumn, offsetOf } from './locate.ts';
import { pathText, quote, ReadFailure, type ReadError } from './read-failure.ts';
import { readContents } from './read-value.ts';
import { fieldOf } from './schema.ts';
import { familyOf, formatOf, whyTooNew, type Family } from './versions.ts';

/** A file that has been parsed, before it is known which game it belongs to. */
export interface ParsedFile {
  readonly text: string;
  /** After a failure, this is what can be made of the start of the file. */
  readonly data: unknown;
  /** Normalized; empty if the file gives none. */
  readonly format: string;
  readonly warnings: string[];
  readonly failure: ReadFailure | null;
}

export function parseFile(input: Uint8Array | string): ParsedFile {
  const warnings: string[] = [];
  let text = '';
  let data: unknown;
  let failure: ReadFailure | null = null;
  try {
    text = decode(input, warnings);
    data = parseJson(text);
  } catch (error) {
    if (!(error instanceof ReadFailure)) throw error;
    [data, failure] = [parseStart(text), error];
  }
  const format = fieldOf(data, 'format');
  if (format === undefined) failure = foreignMap(input, text) ?? failure;
  return { text, data, format: typeof format === 'string' ? normalize(format) : '', warnings, failure };
}

export interface ReadOptions {
  /** Lets a file other than a game through with errors, for an editor to mend, as long as it can be shown. */
  readonly draft?: boolean;
  /** Refuses a file of any other kind. */
  readonly kind?: string;
}

export interface ReadFile {
  /** What follows the slash in its format. */
  readonly kind: string;
  /** It is frozen. */
  readonly value: Contents;
  /** What the user should be told about how the file was read. */
  readonly warnings: string[];
}

export type FileTypes = Readonly<Record<string, FileType>>;

function errorOf({ code, message, where }: ReadFailure, text: string): ReadError {
  const { path = [], kind } = where;
  const offset = where.offset ?? (where.path && offsetOf(text, path));
  if (offset === undefined) return { code, message, path, ...(kind && { kind }) };
  const { line, column } = lineAndColumn(text, offset);
  const place = `Line ${line}, column ${column}${path.length > 0 ? `, at ${pathText(path)}` : ''}`;
  return { code, message: `${place}: ${message}`, path, line, column };
}

function notOurs(game: Family, kinds: readonly string[], data: unknown): ReadFailure {
  const format = fieldOf(data, 'format');
  const found = format === undefined ? 'it has no "format"' : `its "format" is ${quote(format)}`;
  const ours = kinds.map((kind) => `"${formatOf(familyOf(game, kind), kind)}"`);
  return new ReadFailure(
    'not-ours',
    `This is not a Salvage Wars file: ${found}. Ours have ${listOf(ours, 'or')}.`,
    { path: format === undefined ? [] : ['format'] },
  );
}

function read(game: Family, types: FileTypes, file: ParsedFile, options: ReadOptions): ReadFile {
  const { data, format, warnings, failure } = file;
  const [kind = '', type] =
    Object.entries(types).find(([one]) => formatOf(familyOf(game, one), one) === format) ?? [];
  const family = familyOf(game, kind);
  // Limits may widen, so a file past one of ours may be sound in the release that wrote it.
  if (failure) throw (type && failure.code === 'over-limit' && whyTooNew(family, kind, data)) || failure;
  if (!type) throw notOurs(game, Object.keys(types), data);
  if (options.kind && kind !== options.kind)
    throw new ReadFailure(
      'wrong-kind',
      `This file is ${withArticle(kind)}, not ${withArticle(options.kind)}.`,
      { kind },
    );
  if ((fieldOf(data, 'version') ?? null) === null)
    throw new ReadFailure(
      'invalid',
      `The file does not say its "version". Add "version": ${latestVersion(family.migrations)}.`,
      { path: [] },
    );
  return { kind, value: readContents(family, kind, type, data, options.draft), warnings };
}

const withArticle = (kind: string): string => `${/^[aeiou]/.test(kind) ? 'an' : 'a'} ${kind}`;

/** Reads a parsed file as whichever of these kinds its format names. */
export function readParsed(
  game: Family,
  types: FileTypes,
  file: ParsedFile,
  options: ReadOptions = {},
): Result<ReadFile, ReadError> {
  try {
    return ok(read(game, types, file, options));
  } catch (error) {
    if (!(error instanceof ReadFailure)) throw error;
    return fail(errorOf(error, file.text));
  }
}
