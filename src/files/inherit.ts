import { isObject } from '../core/data.ts';
import { normalize } from '../core/text.ts';
import { code, fieldOf, type Schema } from './schema.ts';

/** What a file gives, laid over what it inherits. Objects merge key by key; anything else, lists too, replaces. */
export function overlay(base: unknown, given: unknown): unknown {
  if (!isObject(base) || !isObject(given)) return given;
  const overridden = new Set(Object.keys(given).map(normalize));
  return Object.fromEntries([
    ...Object.entries(base).filter(([key]) => !overridden.has(normalize(key))),
    ...Object.entries(given).map(([key, value]) => [key, overlay(fieldOf(base, key), value)]),
  ]);
}

/** An object that has not been read yet, less one key. */
export function without(given: unknown, key: string): unknown {
  if (!isObject(given)) return given;
  const [first] = Object.keys(given).filter((other) => normalize(other) === normalize(key));
  return Object.fromEntries(Object.entries(given).filter(([other]) => other !== first));
}

/** One of these, by its id. */
export function builtIn<T>(byId: Readonly<Record<string, T>>): Schema<T> {
  const id = code(Object.keys(byId));
  return (value) => byId[id(value)] as T;
}
