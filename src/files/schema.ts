import { isObject, type Path } from '../core/data.ts';
import type { Schema } from '../core/formats.ts';
import { listOf, normalize } from '../core/text.ts';
import { grouped, LIMITS } from './limits.ts';
import { quote, ReadFailure, within } from './read-failure.ts';

export type { Schema } from '../core/formats.ts';

/** A schema for each field, the optional ones too. */
export type Fields<T> = { readonly [K in keyof Required<T>]: Schema<T[K]> };

function expected(what: string, value: unknown, path: Path = []): never {
  const message =
    value === undefined
      ? `This is missing: it should be ${what}.`
      : `This should be ${what}, not ${quote(value)}.`;
  throw new ReadFailure('invalid', message, { path });
}

/** Reads a value that lies at `path`, where the path of any failure then starts. */
export function readWith<T>(schema: Schema<T>, value: unknown, path: Path = []): T {
  try {
    return schema(value);
  } catch (error) {
    throw within(path, error);
  }
}

/** A single value; `read` gives undefined for one that will not do. */
export const scalar =
  <T>(what: string, read: (value: unknown) => T | undefined): Schema<T> =>
  (value) =>
    read(value) ?? expected(what, value);

/** Finds one of these words, whatever its letter case. */
function matcher<W extends string>(words: readonly W[]): (value: unknown) => W | undefined {
  const byForm = new Map(words.flatMap((word) => [[word, word] as const, [normalize(word), word] as const]));
  return (value) =>
    typeof value === 'string' ? (byForm.get(value) ?? byForm.get(normalize(value))) : undefined;
}

const choices = (words: readonly string[]): string => listOf(words.map(quote), 'or');

export const code = <const W extends readonly string[]>(words: W): Schema<W[number]> =>
  scalar(choices(words), matcher(words));

export const nullable =
  <T>(schema: Schema<T>): Schema<T | null> =>
  (value) =>
    value === null ? null : schema(value);

/** Programs that write files often put null for what they leave out. */
export const optional =
  <T>(schema: Schema<T>): Schema<T | undefined> =>
  (value) =>
    value === null || value === undefined ? undefined : schema(value);

export const optionalOrNull =
  <T>(schema: Schema<T>): Schema<T | null | undefined> =>
  (value) =>
    value === null || value === undefined ? value : schema(value);

/** A field that is read by other means. */
export const unread: Schema<unknown> = (value) => value ?? undefined;

/** The parser has held a file to the limit already, but data may also come from a socket or a program. */
function checkLength(length: number, limit: number): void {
  if (length > limit)
    throw new ReadFailure('over-limit', `This holds more than the limit of ${grouped(limit)} items.`);
}

export const list =
  <T>(item: Schema<T>, limit: number = LIMITS.list): Schema<readonly T[]> =>
  (value) => {
    if (!Array.isArray(value)) return expected('a list in [ ]', value);
    checkLength(value.length, limit);
    const read: unknown[] = value.slice();
    let n = 0;
    try {
      for (; n < read.length; n++) read[n] = item(read[n]);
    } catch (error) {
      throw within([n], error);
    }
    return read as T[];
  };

const twice = (key: string): ReadFailure =>
  new ReadFailure('duplicate-key', `${quote(key)} is given twice, in two spellings.`, { path: [key] });

/** An object whose keys are the file's own: hexes, names or ids. */
export const table =
  <T>(key: Schema<string>, item: Schema<T>): Schema<Readonly<Record<string, T>>> =>
  (value) => {
    if (!isObject(value)) return expected('an object in { }', value);
    const keys = Object.keys(value);
    checkLength(keys.length, LIMITS.list);
    const read = new Map<string, T>();
    for (const given of keys) {
      const name = readWith(key, given, [given]);
      if (name === '__proto__')
        throw new ReadFailure('unknown-key', 'Nothing can be called "__proto__".', { path: [given] });
      if (read.has(name)) throw twice(given);
      read.set(name, readWith(item, value[given], [given]));
    }
    return Object.fromEntries(read);
  };

/** Gives an object's keys the spelling of these, and refuses any other key. */
function speller(keys: readonly string[]): (value: Record<string, unknown>) => Record<string, unknown> {
  const [known, match] = [new Set(keys), matcher(keys)];
  const respell = (value: Record<string, unknown>): Record<string, unknown> => {
    const respelt: Record<string, unknown> = {};
    for (const given of Object.keys(value)) {
      const key = match(given);
      if (key === undefined) {
        const others = keys.length > 0 ? ` It could be ${choices(keys)}.` : '';
        throw new ReadFailure('unknown-key', `There is no key ${quote(given)} here.${others}`, {
          path: [given],
        });
      }
      if (key in respelt) throw twice(given);
      respelt[key] = value[given];
    }
    return respelt;
  };
  return (value) => {
    // The files that we write have their keys in this order, so most need no lookup.
    let n = 0;
    for (const key in value) if (key !== keys[n++] && !known.has(key)) return respell(value);
    return value;
  };
}

/** An object with these keys and no others, in any letter case. A field that reads as undefined is left out. */
export function struct<T>(fields: Fields<T>): Schema<T> {
  const schemas = Object.entries<Schema<unknown>>(fields as Record<string, Schema<unknown>>).map(
    ([key, schema]) => ({ key, schema }),
  );
  const spelt = speller(Object.keys(fields));
  return (value) => {
    const given = isObject(value) ? spelt(value) : expected('an object in { }', value);
    const read: Record<string, unknown> = {};
    for (const { key, schema } of schemas) {
      try {
        const field = schema(given[key]);
        if (field !== undefined) read[key] = field;
      } catch (error) {
        throw within([key], error);
      }
    }
    return read as T;
  };
}

/** The same schema for each of these keys. */
export const each = <const K extends readonly string[], T>(
  keys: K,
  item: Schema<T>,
): Record<K[number], Schema<T>> =>
  Object.fromEntries(keys.map((key) => [key, item])) as Record<K[number], Schema<T>>;

/** A field of an object that has not been read yet, whatever the case of its key. */
export function fieldOf(value: unknown, key: string): unknown {
  if (!isObject(value)) return undefined;
  if (Object.hasOwn(value, key)) return value[key];
  const wanted = normalize(key);
  return Object.entries(value).find(([given]) => normalize(given) === wanted)?.[1];
}

/** The fields of each member of a union, by its tag. */
export type Members<U, Tag extends keyof U> = {
  readonly [T in U[Tag] & string]: Fields<Omit<Extract<U, Record<Tag, T>>, Tag>>;
};

export function union<U, Tag extends keyof U & string>(tag: Tag, members: Members<U, Tag>): Schema<U> {
  const names = Object.keys(members);
  const match = matcher(names);
  const schemas = new Map<unknown, Schema<Record<string, string>>>(
    Object.entries<object>(members).map(([name, fields]) => [name, struct({ [tag]: () => name, ...fields })]),
  );
  return (value) => {
    if (!isObject(value)) return expected('an object in { }', value);
    const schema = schemas.get(value[tag]) ?? schemas.get(match(fieldOf(value, tag)));
    return schema ? (schema(value) as U) : expected(choices(names), fieldOf(value, tag), [tag]);
  };
}
