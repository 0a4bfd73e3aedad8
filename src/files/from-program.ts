import { isObject, type Path } from '../core/data.ts';
import type { Contents, FileType, Problem } from '../core/formats.ts';
import { frozen } from '../core/frozen.ts';
import type { Result } from '../core/result.ts';
import { sameData } from '../core/same-data.ts';
import { quote, type ReadError } from './read-failure.ts';
import { readValue } from './read-value.ts';
import { formatOf, migrated, type Family } from './versions.ts';

/** Takes a scenario, map or the like from a program, which may have built it in code or parsed it from a file. */
export interface FromProgram<V> {
  /** Frozen, whole and of today's version. Extra keys are dropped, and anything else wrong is a `TypeError`. */
  readonly ready: (value: V) => V;
  /** As `ready`, but each object is read only once: it is for the scenario inside a state. */
  readonly readyOnce: (value: V) => V;
  /** What keeps it from being read is its only problem. This never throws. */
  readonly problems: (value: V) => Problem[];
  readonly write: (value: V) => string;
}

/**
 * A copy with the fault at the end of a path forgiven: an unknown key goes, and `Infinity`, by which
 * a program means "no limit", becomes null. It is the value itself if neither helps.
 */
function forgiven(value: unknown, [key = '', ...rest]: Path, isUnknown: boolean): unknown {
  if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return value;
  const { [key]: child, ...others } = value as Record<string, unknown>;
  if (rest.length === 0 && isUnknown) return others;
  const changed = child === Infinity ? null : forgiven(child, rest, isUnknown);
  if (Object.is(changed, child)) return value;
  return Array.isArray(value) ? value.with(Number(key), changed) : { ...value, [key]: changed };
}

export function fromProgram<V extends Contents>(
  family: Family,
  kind: string,
  type: FileType<V>,
): FromProgram<V> {
  const format = formatOf(family, kind);
  const readied = new WeakMap<object, V>();
  const read = (value: unknown): Result<V, ReadError> =>
    readValue((data) => type.read(migrated(family, kind, data)), value);

  function readIgnoringExtras(value: unknown): V {
    for (let data = value; ;) {
      const result = read(data);
      if (result.ok) return result.value;
      const less = forgiven(data, result.error.path, result.error.code === 'unknown-key');
      if (Object.is(less, data)) throw new TypeError(`This is not a ${kind}. ${result.error.message}`);
      data = less;
    }
  }

  function ready(value: V): V {
    const last = readied.get(value);
    if (last === value && last) return last;
    const now = readIgnoringExtras(value);
    // Grids and the computer's tables are cached by identity, so an unchanged value keeps the one that it had.
    const before = last ?? (isDeeplyFrozen(value) ? value : now);
    const kept = frozen(sameData(before, now) ? before : now);
    if (isObject(value)) readied.set(value, kept);
    readied.set(kept, kept);
    return kept;
  }

  return {
    ready,
    readyOnce: (value) => readied.get(value) ?? ready(value),
    problems(value) {
      const result = read(value);
      if (result.ok) return type.problems(result.value);
      return [{ severity: 'error', message: result.error.message, path: result.error.path, hexes: [] }];
    },
    write(value) {
      if (isObject(value) && value.format === format) return type.write(value);
      throw new TypeError(`A ${kind} has the "format" "${format}", and this has ${quote(value?.format)}.`);
    },
  };
}

const isDeeplyFrozen = (value: unknown): boolean =>
  typeof value !== 'object' ||
  value === null ||
  (Object.isFrozen(value) && Object.values(value).every(isDeeplyFrozen));
