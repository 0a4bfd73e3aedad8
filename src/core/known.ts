/** For what a check has already found. Only a damaged record or a fault of ours can throw here. */
export function known<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`The game has no ${what}.`);
  return value;
}
