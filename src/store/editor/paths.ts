/** The way to a value in a scenario, such as `['ruleset', 'units', 'BB', 'move']`. */
export type Path = readonly (string | number)[];

const isBranch = (value: unknown): value is Readonly<Record<string | number, unknown>> =>
  typeof value === 'object' && value !== null;

export const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce((node, key) => (isBranch(node) && Object.hasOwn(node, key) ? node[key] : undefined), root);

/** A copy with one value changed, or taken out if it is `undefined`. All else is shared, and so is the whole if nothing changes. */
export function setAt<T>(root: T, [key, ...rest]: Path, value: unknown): T {
  if (key === undefined) return value as T;
  const old = valueAt(root, [key]);
  const next = setAt(old, rest, value);
  if (next === old) return root;
  if (Array.isArray(root)) return root.toSpliced(Number(key), 1, ...(next === undefined ? [] : [next])) as T;
  const entries = Object.entries({ ...root, [key]: next });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined)) as T;
}

export const startsWith = (path: Path, start: Path): boolean =>
  start.every((key, n) => String(key) === String(path[n]));
