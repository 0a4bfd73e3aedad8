/** A deep copy of plain data that its taker may change freely. Frozen parts, such as a scenario, stay shared. */
export function ownCopy<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  if (Array.isArray(value)) return value.map(ownCopy) as T;
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = ownCopy(copy[key]);
  return copy;
}
