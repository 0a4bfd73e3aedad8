/** The way to a value in a draft, such as `['map', 'places', 'Manor']`. */
export type ValuePath = readonly (string | number)[];

const isBranch = (value: unknown): value is Readonly<Record<string | number, unknown>> =>
  typeof value === 'object' && value !== null;

export const valueAt = (root: unknown, path: ValuePath): unknown =>
  path.reduce((node, key) => (isBranch(node) && Object.hasOwn(node, key) ? node[key] : undefined), root);

/** A copy with one value changed, or taken out if it is `undefined`. It shares all else with `root`, and is `root` if nothing changes. */
export function setAt<T>(root: T, [key, ...rest]: ValuePath, value: unknown): T {
  if (key === undefined) return value as T;
  const old = valueAt(root, [key]);
  const next = setAt(old, rest, value);
  if (next === old) return root;
  if (Array.isArray(root)) return root.toSpliced(Number(key), 1, ...(next === undefined ? [] : [next])) as T;
  const entries = Object.entries({ ...root, [key]: next });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined)) as T;
}

export const startsWith = (path: ValuePath, start: ValuePath): boolean =>
  start.every((key, n) => String(key) === String(path[n]));
