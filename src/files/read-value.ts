import type { Contents, FileType, Formats } from '../core/formats.ts';
import { frozen } from '../core/frozen.ts';
import { fail, ok, type Result } from '../core/result.ts';
import type { GameTypes } from '../core/rules.ts';
import { capital, count } from '../core/text.ts';
import { pathText, ReadFailure, type ReadError } from './read-failure.ts';
import { migrated, type Family } from './versions.ts';

/** Migrates, reads and checks the data of one kind of file. It throws a `ReadFailure`. */
export function readContents<V extends Contents>(
  family: Family,
  kind: string,
  type: FileType<V>,
  data: unknown,
  draft = false,
): V {
  const value = frozen(type.read(migrated(family, kind, data)));
  const problems = draft || type.readsWithErrors ? (type.draftErrors?.(value) ?? []) : type.problems(value);
  const [error, ...others] = problems.filter(({ severity }) => severity === 'error');
  if (!error) return value;
  const more = others.length > 0 ? ` (${count(others.length, 'more error')} after this one.)` : '';
  throw new ReadFailure('unplayable', error.message + more, { path: error.path });
}

/** Reads untrusted data that is no file, such as a message's `order`, with a schema. */
export function readValue<T>(schema: (value: unknown) => T, value: unknown): Result<T, ReadError> {
  try {
    return ok(schema(value));
  } catch (error) {
    if (!(error instanceof ReadFailure)) throw error;
    const { code, message, where } = error;
    const { path = [] } = where;
    return fail({ code, path, message: path.length > 0 ? `At ${pathText(path)}: ${message}` : message });
  }
}

/** An untrusted scenario of any version, refused if it has an error. What it gives is frozen. */
export const readScenarioValue = <T extends GameTypes>(
  game: Family,
  formats: Formats<T>,
  value: unknown,
): Result<T['scenario'], ReadError> =>
  readValue((data) => readContents(game, 'scenario', formats.scenario, data), value);

/** Untrusted notes, refused if a record of this scenario could not hold them. */
export const readNotesValue = <T extends GameTypes>(
  formats: Formats<T>,
  scenario: T['scenario'],
  value: unknown,
): Result<T['notes'], ReadError> =>
  readValue((data) => {
    const notes = formats.notes(data);
    const fault = formats.notesFault?.(notes, scenario);
    if (fault) throw new ReadFailure('invalid', `${capital(fault.reason)}.`, { path: fault.path });
    return notes;
  }, value);
