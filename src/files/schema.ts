import * as z from 'zod/mini';
import { isObject, type Path } from '../core/data.ts';
import { listOf } from '../core/text.ts';
import { quote, ReadFailure, type ReadCode } from './read-failure.ts';

/**
 * Reads exactly a `T`. The unused field makes a schema for a narrower type fail to compile,
 * so a member added to one of the engine's unions cannot be forgotten here.
 */
export type Schema<T> = z.ZodMiniType<T> & { readonly exactly?: (value: T) => T };

/** A schema for each field, the optional ones too. */
export type Fields<T> = { readonly [K in keyof Required<T>]: Schema<T[K]> };

type Context = z.core.ParsePayload;

function refuse(context: Context, code: ReadCode, message: string, path: Path = []): never {
  context.issues.push({ code: 'custom', input: context.value, message, path, params: { code } });
  return z.NEVER;
}

const expect = (context: Context, expected: string, value: unknown, path?: Path): never =>
  refuse(
    context,
    'invalid',
    value === undefined
      ? `This is missing: it should be ${expected}.`
      : `This should be ${expected}, not ${quote(value)}.`,
    path,
  );

/** Gives the first flaw alone. */
function flawOf({ issues: [issue] }: z.core.$ZodError, base: Path): ReadFailure {
  const code = (issue?.code === 'custom' && (issue.params?.code as ReadCode)) || 'invalid';
  return new ReadFailure(code, issue?.message ?? '', { path: [...base, ...((issue?.path ?? []) as Path)] });
}

export function readWith<T>(schema: Schema<T>, data: unknown, path: Path = []): T {
  const result = schema.safeParse(data);
  if (!result.success) throw flawOf(result.error, path);
  return result.data;
}

/** A schema from a function that may throw a `Flaw`, whose path then starts at this value. */
export function custom<T>(read: (value: unknown, context: Context) => T): Schema<T> {
  return z.transform((value, context) => {
    try {
      return read(value, context);
    } catch (error) {
      if (!(error instanceof ReadFailure)) throw error;
      return refuse(context, error.code, error.message, error.where.path);
    }
  }) as Schema<T>;
}

/** A single value; `read` gives undefined for one that will not do. */
export const scalar = <T>(expected: string, read: (value: unknown) => T | undefined): Schema<T> =>
  custom<T>((value, context) => read(value) ?? expect(context, expected, value));

/** Without what typing varies: letter case, full-width letters and stray spaces. */
export const normalize = (text: string): string => text.normalize('NFKC').trim().toLowerCase();

/** Finds one of these words, whatever its letter case. */
function matcher<W extends string>(words: readonly W[]): (value: unknown) => W | undefined {
  const byForm = new Map(words.flatMap((word) => [[word, word] as const, [normalize(word), word] as const]));
  return (value) =>
    typeof value === 'string' ? (byForm.get(value) ?? byForm.get(normalize(value))) : undefined;
}

const choices = (words: readonly string[]): string => listOf(words.map(quote), 'or');

export const code = <const W extends readonly string[]>(words: W): Schema<W[number]> =>
  scalar(choices(words), matcher(words));

export const nullable = <T>(schema: Schema<T>): Schema<T | null> => z.nullable(schema);

/** Programs that write files often put null for what they leave out. */
export const optional = <T>(schema: Schema<T>): Schema<T | undefined> =>
  z.optional(
    custom((value) => (value === null || value === undefined ? undefined : readWith(schema, value))),
  );

export const optionalOrNull = <T>(schema: Schema<T>): Schema<T | null | undefined> =>
  z.optional(custom((value) => (value === null || value === undefined ? value : readWith(schema, value))));

/** A field that is read by other means. */
export const unread: Schema<unknown> = optional(custom((value) => value));

/** It stops at the first bad item, so that a long list of them costs nothing. */
export const list = <T>(item: Schema<T>): Schema<readonly T[]> =>
  custom<readonly T[]>((value, context) =>
    Array.isArray(value)
      ? value.map((one, n) => readWith(item, one, [n]))
      : expect(context, 'a list in [ ]', value),
  );

const twice = (key: string): ReadFailure =>
  new ReadFailure('duplicate-key', `${quote(key)} is given twice, in two spellings.`, { path: [key] });

/** An object whose keys are the file's own: hexes, names or ids. */
export function table<T>(key: Schema<string>, item: Schema<T>): Schema<Readonly<Record<string, T>>> {
  return custom<Readonly<Record<string, T>>>((value, context) => {
    if (!isObject(value)) return expect(context, 'an object in { }', value);
    const read = new Map<string, T>();
    for (const [given, field] of Object.entries(value)) {
      const name = readWith(key, given, [given]);
      if (read.has(name)) throw twice(given);
      read.set(name, readWith(item, field, [given]));
    }
    return Object.fromEntries(read);
  });
}

/** An object with these keys and no others, in any letter case. */
export function struct<T>(fields: Fields<T>): Schema<T> {
  const keys = Object.keys(fields);
  const match = matcher(keys);
  const respell = custom<unknown>((value, context) => {
    if (!isObject(value)) return expect(context, 'an object in { }', value);
    if (Object.keys(value).every((key) => Object.hasOwn(fields, key))) return value;
    const respelt: Record<string, unknown> = {};
    for (const [given, field] of Object.entries(value)) {
      const key = match(given);
      if (key === undefined)
        return refuse(
          context,
          'unknown-key',
          `There is no key ${quote(given)} here. It could be ${choices(keys)}.`,
          [given],
        );
      if (key in respelt) throw twice(given);
      respelt[key] = field;
    }
    return respelt;
  });
  return z.pipe(respell, z.object(fields as z.core.$ZodLooseShape) as z.ZodMiniType) as Schema<T>;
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
    Object.entries<object>(members).map(([name, fields]) => [
      name,
      struct({ [tag]: code([name]), ...fields }),
    ]),
  );
  return custom((value, context) => {
    if (!isObject(value)) return expect(context, 'an object in { }', value);
    const given = fieldOf(value, tag);
    const schema = schemas.get(match(given));
    return schema ? (readWith(schema, value) as U) : expect(context, choices(names), given, [tag]);
  });
}
