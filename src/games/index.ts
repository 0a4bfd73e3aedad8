import type { Catalog } from '../core/catalog.ts';
import { SALVAGE_WARS } from './salvage-wars/game.ts';

/** Every game on the table. The first is the one that a flag or an address means when it names none. */
export const GAMES: Catalog = {
  [SALVAGE_WARS.id]: () => Promise.resolve(SALVAGE_WARS),
  helltank: async () => (await import('./helltank/game.ts')).HELLTANK,
  brikwars: async () => (await import('./brikwars/game.ts')).BRIKWARS,
};
