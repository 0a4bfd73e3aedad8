import { between, loopsOf } from '../../board/geometry.ts';
import type { Cell } from '../../hex/grid.ts';
import { centreOf, HEX_WIDTH, type Point } from '../../hex/layout.ts';
import type { Towns } from '../../hex/terrain.ts';
import type { MapColours } from '../palette.ts';
import { polar, scatterAt, shifted } from '../scatter.ts';

/** What each terrain painter is handed. */
export interface Brush {
  readonly context: CanvasRenderingContext2D;
  readonly colours: MapColours;
  readonly towns: Towns;
  /** The cells that show in the area being painted. */
  readonly cells: readonly Cell[];
  /** Those and their neighbours, which shape the regions that cross the area's edge. */
  readonly around: readonly Cell[];
  /** Device pixels to a map unit. */
  readonly scale: number;
}

/** Below this scale small details are only noise, and a large map has too many of them. */
export const DETAIL_SCALE = 0.42;

export const angleOf = (direction: number): number => (direction * Math.PI) / 3;

const sideMiddle = (cell: Cell, direction: number): Point =>
  polar(centreOf(cell.hex), angleOf(direction), HEX_WIDTH / 2);

/** A region's borders as loops of points that stray a little from the hex corners. */
export function roughLoops(cells: readonly Cell[], salt: number, stray: number): Point[][] {
  return loopsOf(cells.map((cell) => cell.hex)).map((loop) =>
    loop.map((corner) => {
      const random = scatterAt(corner, salt);
      return shifted(corner, (random() - 0.5) * 2 * stray, (random() - 0.5) * 2 * stray);
    }),
  );
}

/** Calls `visit` with the curve that rounds off each corner of the loops. */
export function eachBend(
  loops: readonly Point[][],
  visit: (from: Point, corner: Point, to: Point, first: boolean) => void,
): void {
  for (const loop of loops) {
    loop.forEach((corner, n) => {
      const [before = corner, after = corner] = [loop.at(n - 1), loop[(n + 1) % loop.length]];
      visit(between(before, corner), corner, between(corner, after), n === 0);
    });
  }
}

export function blobOf(loops: readonly Point[][]): Path2D {
  const path = new Path2D();
  eachBend(loops, (from, corner, to, first) => {
    if (first) path.moveTo(from.x, from.y);
    path.quadraticCurveTo(corner.x, corner.y, to.x, to.y);
  });
  return path;
}

export const alongCurve = (from: Point, bend: Point, to: Point, share: number): Point =>
  between(between(from, bend, share), between(bend, to, share), share);

export function fillShifted(
  context: CanvasRenderingContext2D,
  path: Path2D,
  colour: string,
  x: number,
  y: number,
): void {
  context.save();
  context.translate(x, y);
  context.fillStyle = colour;
  context.fill(path);
  context.restore();
}

/** Smooth lines through a cell that join the hexsides in these directions. */
export function curvesThrough(cell: Cell, directions: readonly number[]): [Point, Point, Point][] {
  const centre = centreOf(cell.hex);
  return directions.flatMap((one): [Point, Point, Point][] => {
    const start = sideMiddle(cell, one);
    const joined = directions.filter((other) => {
      const turn = (other - one + 6) % 6;
      return directions.length === 2 ? turn !== 0 : turn >= 2 && turn <= 4;
    });
    if (joined.length === 0) return [[start, between(start, centre), centre]];
    return joined.filter((other) => other > one).map((other) => [start, centre, sideMiddle(cell, other)]);
  });
}

export function pathOf(curves: readonly (readonly [Point, Point, Point])[]): Path2D {
  const path = new Path2D();
  for (const [from, bend, to] of curves) {
    path.moveTo(from.x, from.y);
    path.quadraticCurveTo(bend.x, bend.y, to.x, to.y);
  }
  return path;
}

/** A road or canal that ends in a hex at the map's edge runs on off the map. */
export function withExit(cell: Cell, directions: readonly number[]): readonly number[] {
  const [only] = directions;
  if (only === undefined || directions.length > 1) return directions;
  const exit = [3, 2, 4]
    .map((turn) => (only + turn) % 6)
    .find((direction) => !cell.links.some((link) => link.direction === direction));
  return exit === undefined ? directions : [only, exit];
}
