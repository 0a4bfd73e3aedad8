import type { Form, Shape, Shapes } from '../core/shape.ts';
import { code, list, optional, struct, union, type Schema } from './schema.ts';
import { amount, flag, hex, integer, name } from './values.ts';

const mapValues = <A, B>(table: Readonly<Record<string, A>>, change: (value: A) => B): Record<string, B> =>
  Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value)]));

type Reader = (value: unknown) => unknown;

const readersOf = (fields: Shapes): Record<string, Reader> => mapValues(fields, ({ form }) => readerOf(form));

function readerOf(form: Form): Reader {
  switch (form.kind) {
    case 'code':
      return code(form.codes);
    case 'list':
      return list(readerOf(form.of.form));
    case 'optional':
      return optional(readerOf(form.of.form));
    case 'struct':
      return struct<Record<string, unknown>>(readersOf(form.fields));
    case 'union':
      return union<Record<string, string>, string>(form.tag, mapValues(form.members, readersOf));
    default:
      return { id: name, hex, amount, integer, flag }[form.kind];
  }
}

/** Reads a shape from a file. It forgives what people vary in typing, and refuses an extra key. */
export const schemaOf = <T>(shape: Shape<T>): Schema<T> => readerOf(shape.form) as Schema<T>;
