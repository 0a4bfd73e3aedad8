import type { Migration } from '../core/migrate.ts';
import type { Hex } from './coords.ts';

/** Maps belong to no game, so their format has its own versions. */
export const MAP_FORMAT = 'salvage-wars/map';
export const MAP_MIGRATIONS: readonly Migration[] = [];

export const TERRAINS = ['clear', 'woods', 'town', 'canal'] as const;
export type Terrain = (typeof TERRAINS)[number];

/** A map as its file holds it. Never changed in place: indexes and pictures are cached by its identity. */
export interface HexMap {
  readonly format: 'salvage-wars/map';
  readonly version: 1;
  readonly id: string;
  readonly name: string;
  /** Each row's first and last hex, from north to south. */
  readonly rows: readonly (readonly [Hex, Hex])[];
  /** Unlisted hexes are clear. */
  readonly terrain: Readonly<Record<Exclude<Terrain, 'clear'>, readonly Hex[]>>;
  /** Hexes by elevation; unlisted ones are at 0. */
  readonly elevation: Readonly<Record<string, readonly Hex[]>>;
  readonly cliffs: readonly (readonly [Hex, Hex])[];
  readonly roads: readonly (readonly Hex[])[];
  readonly places: Readonly<Record<string, readonly Hex[]>>;
}
