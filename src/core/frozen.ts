/** Freezes plain data all the way down, so that it can be shared by reference. */
export function frozen<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    if (Array.isArray(value)) for (const child of value) frozen(child);
    else for (const key in value) frozen(value[key]);
    Object.freeze(value);
  }
  return value;
}
