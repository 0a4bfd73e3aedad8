import { aOf, bOf, distance, hexOf, type Hex } from './coords.ts';
import { cellAt, gridOf, type Cell } from './grid.ts';
import type { HexMap } from './map.ts';

/** The straight line between the centres of two hexes. Its own two ends are left out. */
export interface SightLine {
  readonly clear: boolean;
  /** The hexes whose inside it crosses. Touching a corner is not crossing. */
  readonly through: Hex[];
  /** The hexes on both sides of each hexside that it follows. At the map's rim there may be only one. */
  readonly along: Hex[][];
  /** The first hex that blocks it, or the two beside the first hexside that does. */
  readonly blockedBy: Hex[];
}

/** A stretch of a line: one hex that it crosses, or two that it runs between, as steps in A and B from its start. */
type Stretch = readonly (readonly [a: number, b: number])[];

/** In these three measures a hex is the points within 1, 2 and 2 of its centre, and every centre is a whole number. */
const measures = (a: number, b: number): readonly [number, number, number] => [
  a + b,
  4 * b - 2 * a,
  4 * a - 2 * b,
];
const HALF_WIDTHS = [1, 2, 2];

/**
 * How far along a line it meets a hex; null if it only touches a corner, or misses.
 * Equal fractions of small whole numbers divide to the same float, so the comparison is exact.
 */
function meeting(line: readonly number[], centre: readonly number[]): number | null {
  let [enters, leaves] = [0, 1];
  for (const [n, half] of HALF_WIDTHS.entries()) {
    const [speed = 0, middle = 0] = [line[n], centre[n]];
    if (speed === 0 && Math.abs(middle) > half) return null;
    if (speed === 0) continue;
    const ends = [(middle - half) / speed, (middle + half) / speed];
    enters = Math.max(enters, Math.min(...ends));
    leaves = Math.min(leaves, Math.max(...ends));
  }
  return enters < leaves ? enters : null;
}

const shapes = new Map<number, readonly Stretch[]>();

function stretchesOf(a: number, b: number): readonly Stretch[] {
  const key = a * 1000 + b;
  const cached = shapes.get(key);
  if (cached) return cached;
  const byDistance = new Map<number, [number, number][]>();
  for (let stepA = Math.min(0, a) - 1; stepA <= Math.max(0, a) + 1; stepA++) {
    for (let stepB = Math.min(0, b) - 1; stepB <= Math.max(0, b) + 1; stepB++) {
      // Most of the box lies too far from the line to meet it.
      if (Math.abs(a * stepB - b * stepA) > Math.abs(a) + Math.abs(b)) continue;
      const isEnd = (stepA === 0 && stepB === 0) || (stepA === a && stepB === b);
      const at = isEnd ? null : meeting(measures(a, b), measures(stepA, stepB));
      if (at !== null) byDistance.set(at, [...(byDistance.get(at) ?? []), [stepA, stepB]]);
    }
  }
  const stretches = [...byDistance].sort(([one], [other]) => one - other).map(([, stretch]) => stretch);
  shapes.set(key, stretches);
  return stretches;
}

/** A hex with a lower neighbour. */
export const isCrest = (cell: Cell): boolean => cell.links.some(({ to }) => to.elevation < cell.elevation);

export const isWoodsOrTown = ({ terrain }: Cell): boolean => terrain === 'woods' || terrain === 'town';

/** What stands in a line's way apart from crests. A game may add its own, such as walls. */
export type Obstacles = (cell: Cell) => boolean;

function blocks([one, other]: readonly Cell[], hexes: number, isObstacle: Obstacles): boolean {
  const bars = (cell: Cell): boolean => isObstacle(cell) || isCrest(cell);
  if (!one || hexes === 1) return one !== undefined && bars(one);
  if (!other) return false;
  return (
    (isObstacle(one) && isObstacle(other)) || (bars(one) && bars(other) && one.elevation === other.elevation)
  );
}

function cellsOf(map: HexMap, from: Hex, stretch: Stretch): Cell[] {
  const { byHex } = gridOf(map);
  const cells: Cell[] = [];
  for (const step of stretch) {
    const cell = byHex.get(hexOf(aOf(from) + step[0], bOf(from) + step[1]) ?? '');
    if (cell) cells.push(cell);
  }
  return cells;
}

/** It is the same both ways. Woods, towns and crests block it. */
export function sightLine(map: HexMap, from: Hex, to: Hex, isObstacle: Obstacles = isWoodsOrTown): SightLine {
  const [through, along]: [Hex[], Hex[][]] = [[], []];
  let blockedBy: Hex[] = [];
  for (const stretch of stretchesOf(aOf(to) - aOf(from), bOf(to) - bOf(from))) {
    const cells = cellsOf(map, from, stretch);
    const hexes = cells.map(({ hex }) => hex).sort();
    if (stretch.length === 1) through.push(...hexes);
    else if (hexes.length > 0) along.push(hexes);
    if (blockedBy.length === 0 && blocks(cells, stretch.length, isObstacle)) blockedBy = hexes;
  }
  return { clear: blockedBy.length === 0, through, along, blockedBy };
}

/** `sightLine(…).clear` alone, which can stop at the first obstacle. */
export const isLineClear = (
  map: HexMap,
  from: Hex,
  to: Hex,
  isObstacle: Obstacles = isWoodsOrTown,
): boolean =>
  !stretchesOf(aOf(to) - aOf(from), bOf(to) - bOf(from)).some((stretch) =>
    blocks(cellsOf(map, from, stretch), stretch.length, isObstacle),
  );

const clearLines = new WeakMap<HexMap, Map<number, boolean>>();

/** `sightLine(…).clear` for the map's own obstacles, remembered, since a search asks the same again and again. */
export function isInSight(map: HexMap, from: Hex, to: Hex): boolean {
  if (distance(from, to) <= 1) return true;
  let lines = clearLines.get(map);
  if (!lines) clearLines.set(map, (lines = new Map()));
  const key = cellAt(map, from).index * gridOf(map).cells.length + cellAt(map, to).index;
  let clear = lines.get(key);
  if (clear === undefined) lines.set(key, (clear = isLineClear(map, from, to)));
  return clear;
}
