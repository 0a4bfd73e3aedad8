import { aOf, bOf, DIRECTIONS, hexOf, rowOf, stepFrom, type Hex } from './coords.ts';
import type { HexMap, Terrain } from './map.ts';

/** One hex of a map, with everything that the map says of it. */
export interface Cell {
  readonly hex: Hex;
  /** Its place in `Grid.cells`, for tables kept in typed arrays. */
  readonly index: number;
  readonly row: number;
  readonly terrain: Terrain;
  readonly elevation: number;
  readonly onRoad: boolean;
  readonly place: string | null;
  /** To each neighbour that the map has, lowest hex number first. */
  readonly links: readonly Link[];
}

/** A hexside, seen from one of its hexes. */
export interface Link {
  readonly to: Cell;
  /** An index into `DIRECTIONS`. */
  readonly direction: number;
  readonly cliff: boolean;
  readonly road: boolean;
}

export interface Grid {
  readonly cells: readonly Cell[];
  readonly byHex: ReadonlyMap<Hex, Cell>;
  readonly northRow: number;
  readonly southRow: number;
}

const grids = new WeakMap<HexMap, Grid>();

export function gridOf(map: HexMap): Grid {
  let grid = grids.get(map);
  if (!grid) grids.set(map, (grid = buildGrid(map)));
  return grid;
}

/** For a hex already known to be on the map. */
export function cellAt(map: HexMap, hex: Hex): Cell {
  const cell = gridOf(map).byHex.get(hex);
  if (!cell) throw new Error(`Hex ${hex} is not on the map.`);
  return cell;
}

export const linkTo = (from: Cell, to: Hex): Link | undefined =>
  from.links.find((link) => link.to.hex === to);

export function hexesOfRow([first, last]: readonly [Hex, Hex]): Hex[] {
  const length = Math.max(0, aOf(last) - aOf(first) + 1);
  return Array.from({ length }, (_, n) => hexOf(aOf(first) + n, bOf(first) + n)).filter(
    (hex) => hex !== null,
  );
}

function keyByHex(lists: Readonly<Record<string, readonly Hex[]>>): Map<Hex, string> {
  return new Map(Object.entries(lists).flatMap(([key, hexes]) => hexes.map((hex) => [hex, key] as const)));
}

const hexside = (one: Hex, other: Hex): string => (one < other ? one + other : other + one);

function hexsidesOf(chains: readonly (readonly Hex[])[]): Set<string> {
  return new Set(chains.flatMap((chain) => chain.slice(1).map((hex, n) => hexside(chain[n] ?? hex, hex))));
}

function buildGrid(map: HexMap): Grid {
  const terrain = keyByHex(map.terrain);
  const elevation = keyByHex(map.elevation);
  const places = keyByHex(map.places);
  const roadHexes = new Set(map.roads.flat());
  const cells = map.rows.flatMap(hexesOfRow).map((hex, index) => ({
    hex,
    index,
    row: rowOf(hex),
    terrain: (terrain.get(hex) ?? 'clear') as Terrain,
    elevation: Number(elevation.get(hex) ?? 0),
    onRoad: roadHexes.has(hex),
    place: places.get(hex) ?? null,
    links: [] as Link[],
  }));
  const byHex = new Map(cells.map((cell) => [cell.hex, cell]));
  const cliffs = hexsidesOf(map.cliffs);
  const roads = hexsidesOf(map.roads);
  for (const cell of cells) {
    for (let direction = 0; direction < DIRECTIONS.length; direction++) {
      const to = byHex.get(stepFrom(cell.hex, direction) ?? '');
      if (!to) continue;
      const side = hexside(cell.hex, to.hex);
      cell.links.push({ to, direction, cliff: cliffs.has(side), road: roads.has(side) });
    }
    cell.links.sort((one, other) => (one.to.hex < other.to.hex ? -1 : 1));
  }
  const rows = cells.map((cell) => cell.row);
  return { cells, byHex, northRow: Math.min(...rows), southRow: Math.max(...rows) };
}
