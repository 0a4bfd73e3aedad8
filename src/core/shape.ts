import { isObject } from './data.ts';

/** What a shape is made of. `files/shape-schema.ts` builds a file's reader from this. */
export type Form =
  | { readonly kind: 'id' | 'hex' | 'amount' | 'integer' | 'flag' }
  | { readonly kind: 'code'; readonly codes: readonly string[] }
  | { readonly kind: 'list' | 'optional'; readonly of: Shape }
  | { readonly kind: 'struct'; readonly fields: Shapes }
  | { readonly kind: 'union'; readonly tag: string; readonly members: Readonly<Record<string, Shapes>> };

/** The one declaration of an order's field. Its type, the check in `act` and the file's reader follow from it. */
export interface Shape<T = unknown> {
  readonly form: Form;
  /** Strict and quick, for every order that is given. Extra keys pass. */
  fits(value: unknown): boolean;
  /** A copy of a value that fits, without extra keys at any depth. */
  bare(value: unknown): T;
}

export type Shapes = Readonly<Record<string, Shape>>;

export type TypeOf<S> = S extends Shape<infer T> ? T : never;

type Flat<T> = { [K in keyof T]: T[K] } & {};

/** The object that has these fields. */
export type StructOf<F> = Flat<
  { readonly [K in keyof F as undefined extends TypeOf<F[K]> ? never : K]: TypeOf<F[K]> } & {
    readonly [K in keyof F as undefined extends TypeOf<F[K]> ? K : never]?: TypeOf<F[K]>;
  }
>;

export type UnionOf<Tag extends string, M> = {
  [K in keyof M]: Flat<Readonly<Record<Tag, K>> & StructOf<M[K]>>;
}[keyof M];

const single = <T>(form: Form, fits: Shape['fits']): Shape<T> => ({
  form,
  fits,
  bare: (value) => value as T,
});

export const id: Shape<string> = single({ kind: 'id' }, (value) => typeof value === 'string');
export const hex: Shape<string> = single({ kind: 'hex' }, (value) => typeof value === 'string');
export const flag: Shape<boolean> = single({ kind: 'flag' }, (value) => typeof value === 'boolean');

/** A whole number from 0 up. */
export const amount: Shape<number> = single(
  { kind: 'amount' },
  (value) => Number.isSafeInteger(value) && (value as number) >= 0,
);

/** A whole number that may be below 0. */
export const integer: Shape<number> = single({ kind: 'integer' }, Number.isSafeInteger);

export const code = <const C extends readonly string[]>(codes: C): Shape<C[number]> =>
  single({ kind: 'code', codes }, (value) => codes.includes(value as string));

export const list = <T>(of: Shape<T>): Shape<readonly T[]> => ({
  form: { kind: 'list', of },
  // Unlike `every`, `findIndex` also visits the holes in a list.
  fits: (value) => Array.isArray(value) && value.findIndex((item) => !of.fits(item)) < 0,
  bare: (value) => (value as unknown[]).map((item) => of.bare(item)),
});

export const optional = <T>(of: Shape<T>): Shape<T | undefined> => ({
  form: { kind: 'optional', of },
  fits: (value) => value === undefined || of.fits(value),
  bare: (value) => (value === undefined ? undefined : of.bare(value)),
});

type Entries = readonly (readonly [string, Shape])[];

function firstMisfit(fields: Entries, value: Record<string, unknown>): string | null {
  for (const [key, shape] of fields) if (!shape.fits(value[key])) return key;
  return null;
}

function copyFields(fields: Entries, from: Record<string, unknown>, to: Record<string, unknown>): unknown {
  for (const [key, shape] of fields) if (from[key] !== undefined) to[key] = shape.bare(from[key]);
  return to;
}

export function struct<F extends Shapes>(fields: F): Shape<StructOf<F>> {
  const entries = Object.entries(fields);
  return {
    form: { kind: 'struct', fields },
    fits: (value) => isObject(value) && firstMisfit(entries, value) === null,
    bare: (value) => copyFields(entries, value as Record<string, unknown>, {}) as StructOf<F>,
  };
}

export interface UnionShape<T> extends Shape<T> {
  /** The first field that does not fit, which may be the tag; null if all do. */
  misfit(value: unknown): string | null;
}

export function union<Tag extends string, M extends Readonly<Record<string, Shapes>>>(
  tag: Tag,
  members: M,
): UnionShape<UnionOf<Tag, M>> {
  const byTag = new Map<unknown, Entries>(
    Object.entries(members).map(([name, fields]) => [name, Object.entries(fields)]),
  );
  const misfit = (value: unknown): string | null => {
    if (!isObject(value)) return tag;
    const fields = byTag.get(value[tag]);
    return fields ? firstMisfit(fields, value) : tag;
  };
  return {
    form: { kind: 'union', tag, members },
    misfit,
    fits: (value) => misfit(value) === null,
    bare(value) {
      const given = value as Record<string, unknown>;
      return copyFields(byTag.get(given[tag]) ?? [], given, { [tag]: given[tag] }) as UnionOf<Tag, M>;
    },
  };
}

/** Orders also come from untyped programs, so the rules check each one's fields first. Null if they fit. */
export function whyMisshapen(orders: UnionShape<unknown>, order: unknown): string | null {
  const field = orders.misfit(order);
  if (field === null || orders.form.kind !== 'union') return null;
  return field === orders.form.tag
    ? `An order’s "${field}" must be one of: ${Object.keys(orders.form.members).join(', ')}.`
    : `The ${String((order as Record<string, unknown>)[orders.form.tag])} order has no valid "${field}".`;
}
