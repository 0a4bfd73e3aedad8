import type { Game } from './game.ts';

/** Something of each game, by the game's id. Each loads only when it is wanted. */
export type Catalog<T = Game> = Readonly<Record<string, () => Promise<T>>>;

/** The id of the game that a format such as `ID/scenario` belongs to. */
export const gameIdOf = (format: string): string => format.split('/')[0] ?? '';

/** Takes a game's id or one of its formats. Gives null for a game that this release does not have. */
export async function loadFrom<T>(catalog: Catalog<T>, idOrFormat: string): Promise<T | null> {
  const id = gameIdOf(idOrFormat);
  return (Object.hasOwn(catalog, id) && (await catalog[id]?.())) || null;
}

/** As `loadFrom`, for a game that is known to be there. */
export async function loadKnown<T>(catalog: Catalog<T>, idOrFormat: string): Promise<T> {
  const loaded = await loadFrom(catalog, idOrFormat);
  if (!loaded) throw new Error(`This version has no game called “${gameIdOf(idOrFormat)}”.`);
  return loaded;
}
