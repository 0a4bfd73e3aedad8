import { LIMITS } from '../../files/limits.ts';
import { aOf, bOf, hexOf, rowOf, stepFrom, type Hex } from '../../hex/coords.ts';
import { gridOf, hexesOfRow } from '../../hex/grid.ts';
import type { HexMap } from '../../hex/map.ts';
import { keepFeatures } from './map-edits.ts';

type Row = readonly [Hex, Hex];
type RoughRow = readonly [Hex | null, Hex | null];

export const BORDERS = ['north', 'south', 'west', 'east'] as const;
export type Border = (typeof BORDERS)[number];

const [EAST, SOUTH_EAST, SOUTH_WEST, WEST, NORTH_WEST, NORTH_EAST] = [0, 1, 2, 3, 4, 5];

/** Hex numbers left free around a blank map, so that it can still grow each way. */
const MARGIN = 4;

const isRow = (row: RoughRow): row is Row => row[0] !== null && row[1] !== null && row[0] <= row[1];

/** The map with another outline; or as it was, if a row would be empty, pass the limit or run out of hex numbers. */
function withRows(map: HexMap, rows: readonly RoughRow[]): HexMap {
  if (rows.length === 0 || !rows.every(isRow)) return map;
  if (Math.max(...Object.values(mapSize({ rows }))) > LIMITS.mapSize) return map;
  const hexes = new Set(rows.flatMap(hexesOfRow));
  return { ...keepFeatures(map, (hex) => hexes.has(hex)), rows };
}

export const mapSize = ({ rows }: Pick<HexMap, 'rows'>): { width: number; height: number } => ({
  width: Math.max(...rows.map(([first, last]) => aOf(last) - aOf(first) + 1)),
  height: rows.length,
});

export const clearedMap = (map: HexMap): HexMap => keepFeatures(map, () => false);

export function blankMap(map: HexMap, width: number, height: number): HexMap {
  const rows = Array.from({ length: height }, (_, row): RoughRow => {
    const a = MARGIN + Math.floor(height / 2) - Math.ceil(row / 2);
    const b = MARGIN + Math.floor(row / 2);
    return [hexOf(a, b), hexOf(a + width - 1, b + width - 1)];
  });
  return withRows(clearedMap(map), rows);
}

/** A row to lie beyond `edge`. Its ends lean back the way that they came from `inner`, so the sides stay upright. */
function rowBeyond(edge: Row, inner: Row | undefined, westward: number, eastward: number): RoughRow {
  const across = (hex: Hex): number => aOf(hex) + bOf(hex);
  const end = (n: 0 | 1): Hex | null =>
    stepFrom(edge[n], inner && across(inner[n]) < across(edge[n]) ? westward : eastward);
  return [end(0), end(1)];
}

/** Adds a row or a column along one border, or takes one off. */
export function moveBorder(map: HexMap, border: Border, outward: boolean): HexMap {
  const { rows } = map;
  if (border === 'west')
    return withRows(
      map,
      rows.map(([first, last]) => [stepFrom(first, outward ? WEST : EAST), last]),
    );
  if (border === 'east')
    return withRows(
      map,
      rows.map(([first, last]) => [first, stepFrom(last, outward ? EAST : WEST)]),
    );
  const north = border === 'north';
  const edge = rows.at(north ? 0 : -1);
  if (!outward || !edge) return withRows(map, north ? rows.slice(1) : rows.slice(0, -1));
  return north
    ? withRows(map, [rowBeyond(edge, rows[1], NORTH_WEST, NORTH_EAST), ...rows])
    : withRows(map, [...rows, rowBeyond(edge, rows.at(-2), SOUTH_WEST, SOUTH_EAST)]);
}

/** Lengthens a row as far as this hex, or begins a row beside the first or the last. */
export function addHex(map: HexMap, hex: Hex): HexMap {
  const { byHex, northRow, southRow } = gridOf(map);
  const row = rowOf(hex);
  if (byHex.has(hex) || row < northRow - 1 || row > southRow + 1) return map;
  const [first = hex, last = hex] = map.rows.find(([start]) => rowOf(start) === row) ?? [];
  const grown: Row = [first < hex ? first : hex, last > hex ? last : hex];
  const others = map.rows.filter(([start]) => rowOf(start) !== row);
  return withRows(
    map,
    [...others, grown].sort(([one], [other]) => rowOf(one) - rowOf(other)),
  );
}

/** Only a row's first or last hex can go, since a map has no holes. */
export function removeHex(map: HexMap, hex: Hex): HexMap {
  const { rows } = map;
  const at = rows.findIndex((row) => row.includes(hex));
  const row = rows[at];
  if (!row) return map;
  const [first, last] = row;
  if (first === last && (at === 0 || at === rows.length - 1)) return withRows(map, rows.toSpliced(at, 1));
  const shorter: RoughRow = hex === first ? [stepFrom(first, EAST), last] : [first, stepFrom(last, WEST)];
  return withRows(map, (rows as readonly RoughRow[]).with(at, shorter));
}
