/** A deep copy of plain data that its taker may change freely. A `scenario` is frozen, and stays shared. */
export function ownCopy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(ownCopy) as T;
  const copy = { ...value };
  for (const key in copy) {
    const part = copy[key];
    if (typeof part === 'object' && key !== 'scenario') copy[key] = ownCopy(part);
  }
  return copy;
}
