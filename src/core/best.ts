/** The item that rates highest, or the first of those that tie. None rated `-Infinity` is chosen. */
export function best<T>(items: Iterable<T>, rate: (item: T) => number): T | undefined {
  let chosen: T | undefined;
  let top = -Infinity;
  for (const item of items) {
    const rating = rate(item);
    if (rating > top) {
      chosen = item;
      top = rating;
    }
  }
  return chosen;
}

/** Highest first; ties keep their order. Each item is rated once. */
export function ranked<T>(items: readonly T[], rate: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, rating: rate(item) }))
    .sort((one, other) => (one.rating === other.rating ? 0 : other.rating - one.rating))
    .map(({ item }) => item);
}
