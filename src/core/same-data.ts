import { isObject } from './data.ts';

/** Whether two values would read the same from a file: the order of keys and undefined fields do not count. */
export function sameData(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((item, n) => sameData(item, other[n]));
  if (!isObject(one) || !isObject(other)) return false;
  return Object.keys({ ...one, ...other }).every((key) => sameData(one[key], other[key]));
}
