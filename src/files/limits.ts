/** What a file may hold. These may grow and never shrink. Each number's range is in its game's `FIELDS`. */
export const LIMITS = Object.freeze({
  bytes: 32 * 1024 * 1024,
  orders: 100_000,
  nesting: 32,
  /** Of the items in any list or object but a game's entries. */
  list: 20_000,
  /** Of any name or id, as `String.length` and an input's `maxLength` count. */
  name: 120,
  briefing: 5000,
  boppers: 500,
  /** Of wrecks, of loose chits, and of one complex's bay items or jobs; also of missiles in flight. */
  items: 2000,
  /** A map's rows, and the hexes in one row. */
  mapSize: 60,
  elevation: 9,
  places: 500,
  /** Of cliffs, and of the hexes of all roads together. */
  hexsides: 20_000,
  /** Of combat columns, and of a complex's bands of ratings. */
  columns: 24,
} as const);

export const MEGABYTES = `${LIMITS.bytes / 1024 / 1024} MB`;

export const grouped = (amount: number): string => amount.toLocaleString('en');

/** Cuts a name so that it fits the limit with its suffix, never in the middle of a surrogate pair. */
export function fitName(name: string, suffix = ''): string {
  const room = LIMITS.name - suffix.length;
  return (name.length <= room ? name : name.slice(0, room).replace(/[\ud800-\udbff]$/, '')) + suffix;
}

export const byteLength = (text: string): number =>
  /[\u0080-\uffff]/.test(text) ? new TextEncoder().encode(text).length : text.length;
