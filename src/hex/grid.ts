import { aOf, bOf, DIRECTIONS, hexOf, rowOf, type Hex } from './coords.ts';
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

const outlines = new WeakMap<HexMap['rows'], readonly Hex[]>();

/** A map's hexes, in the order of `Grid.cells`. Maps that share their rows get the same list. */
export function hexesOfMap({ rows }: HexMap): readonly Hex[] {
  let hexes = outlines.get(rows);
  if (!hexes) outlines.set(rows, (hexes = rows.flatMap(hexesOfRow)));
  return hexes;
}

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };
type NewCell = Writable<Cell> & { links: Writable<Link>[] };

/** The steps to a hex's neighbours, in the order of their hex numbers. */
const STEPS = DIRECTIONS.map(([a, b], direction) => ({ a, b, direction })).sort(
  (one, other) => one.a - other.a || one.b - other.b,
);

/** Each coordinate is below 100. A spare place on each side keeps a step from wrapping round. */
const SPAN = 102;
const placeOf = (hex: Hex): number => (aOf(hex) + 1) * SPAN + bOf(hex) + 1;

/** The editor builds a grid for each edit, so neighbours are found by number and not by name. */
function linkCells(cells: readonly NewCell[]): void {
  const indexes = new Int32Array(SPAN * SPAN).fill(-1);
  for (const { hex, index } of cells) indexes[placeOf(hex)] = index;
  for (const { hex, links } of cells) {
    const place = placeOf(hex);
    for (const { a, b, direction } of STEPS) {
      const index = indexes[place + a * SPAN + b] ?? -1;
      const to = index < 0 ? undefined : cells[index];
      if (to) links.push({ to, direction, cliff: false, road: false });
    }
  }
}

function buildGrid(map: HexMap): Grid {
  const byHex = new Map<Hex, NewCell>();
  const cells = hexesOfMap(map).map((hex, index) => {
    const row = rowOf(hex);
    const cell: NewCell = {
      hex,
      index,
      row,
      terrain: 'clear',
      elevation: 0,
      onRoad: false,
      place: null,
      links: [],
    };
    byHex.set(hex, cell);
    return cell;
  });
  linkCells(cells);

  function mark<Key extends keyof Cell>(hexes: readonly Hex[], key: Key, value: Cell[Key]): void {
    for (const hex of hexes) {
      const cell: Writable<Cell> | undefined = byHex.get(hex);
      if (cell) cell[key] = value;
    }
  }
  for (const [terrain, hexes] of Object.entries(map.terrain)) mark(hexes, 'terrain', terrain as Terrain);
  for (const [level, hexes] of Object.entries(map.elevation)) mark(hexes, 'elevation', Number(level));
  for (const [name, hexes] of Object.entries(map.places)) mark(hexes, 'place', name);
  for (const road of map.roads) mark(road, 'onRoad', true);

  function markHexsides(chain: readonly Hex[], key: 'cliff' | 'road'): void {
    chain.forEach((hex, n) => {
      const links: Writable<Link>[] = byHex.get(hex)?.links ?? [];
      for (const link of links)
        if (link.to.hex === chain[n - 1] || link.to.hex === chain[n + 1]) link[key] = true;
    });
  }
  for (const cliff of map.cliffs) markHexsides(cliff, 'cliff');
  for (const road of map.roads) markHexsides(road, 'road');

  const rows = cells.map((cell) => cell.row);
  return { cells, byHex, northRow: Math.min(...rows), southRow: Math.max(...rows) };
}
