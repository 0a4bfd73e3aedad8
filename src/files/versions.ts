import { FILE_KINDS, formatOf, type FileKind } from './kinds.ts';
import { quote, ReadFailure } from './read-failure.ts';
import { code, fieldOf, normalize, readWith, scalar, type Fields } from './schema.ts';
import { numberOf, text, wholeNumber } from './values.ts';
import { slugOf } from './write.ts';

/** Turns the data of one version, not yet checked, into that of the next, `version` included. */
export type Migration = (data: unknown) => unknown;

/** For each kind, the step from version 1 to 2, then from 2 to 3, and so on. Steps are added and never changed. */
const MIGRATIONS: Readonly<Record<FileKind, readonly Migration[]>> = {
  game: [],
  scenario: [],
  map: [],
  ruleset: [],
};

const kindNamed = (format: unknown): FileKind | undefined =>
  FILE_KINDS.find((known) => typeof format === 'string' && normalize(format) === formatOf(known));

export function kindOf(data: unknown): FileKind {
  const format = fieldOf(data, 'format');
  const kind = kindNamed(format);
  if (kind) return kind;
  const found = format === undefined ? 'it has no "format"' : `its "format" is ${quote(format)}`;
  throw new ReadFailure(
    'not-ours',
    `This is not a Salvage Wars file: ${found}. Ours have "salvage-wars/game", "…/scenario", "…/map" or "…/ruleset".`,
    { path: format === undefined ? [] : ['format'] },
  );
}

const version = wholeNumber('a version number, such as 1', 1, Infinity);

const tooNew = (kind: FileKind, given: number, latest: number): ReadFailure =>
  new ReadFailure(
    'newer-version',
    `This ${kind} was made by a newer Salvage Wars: it is version ${given}, and this one reads up to ${latest}. Update the game to open it.`,
    { path: ['version'] },
  );

/** Brings data up to today's version. A part inside another file may leave its version out. */
export function migrated(
  kind: FileKind,
  data: unknown,
  steps: readonly Migration[] = MIGRATIONS[kind],
): unknown {
  const given = readWith(version, fieldOf(data, 'version') ?? 1, ['version']);
  if (given <= steps.length + 1) return steps.slice(given - 1).reduce((older, step) => step(older), data);
  throw tooNew(kind, given, steps.length + 1);
}

/** The refusal for data whose heading names a version later than today's; otherwise null. */
export function newerFlaw(data: unknown): ReadFailure | null {
  const kind = kindNamed(fieldOf(data, 'format'));
  if (!kind) return null;
  const [given, latest] = [numberOf(fieldOf(data, 'version')) ?? 1, MIGRATIONS[kind].length + 1];
  return given > latest ? tooNew(kind, given, latest) : null;
}

/** The two fields that every kind starts with. */
export function heading<K extends FileKind>(kind: K): Fields<{ format: `salvage-wars/${K}`; version: 1 }> {
  return {
    format: code([formatOf(kind)]),
    version: scalar<1>('1', (value) => (numberOf(value) === 1 ? 1 : undefined)),
  };
}

/** What a part need not say of itself: its format, its version, and an id made from its name. */
export function titleFor(kind: FileKind, data: unknown, name: string): object {
  const given = readWith(text, fieldOf(data, 'name') ?? name, ['name']);
  return { format: formatOf(kind), version: 1, id: slugOf(given) || 'custom', name };
}
