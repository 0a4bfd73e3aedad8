import { stepFrom, type Hex } from '../hex/coords.ts';
import { centreOf, cornerOf, type Box, type Point } from '../hex/layout.ts';

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));

export const between = (from: Point, to: Point, share = 0.5): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

export const apart = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);

export const grown = ({ x, y, width, height }: Box, margin: number): Box => ({
  x: x - margin,
  y: y - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

export const holds = (box: Box, { x, y }: Point): boolean =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

export const overlaps = (one: Box, other: Box): boolean =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

/** The hexside of `hex` that is nearest to a point, as an index into `DIRECTIONS`. */
export function directionTo(hex: Hex, point: Point): number {
  const { x, y } = centreOf(hex);
  return (Math.round(Math.atan2(point.y - y, point.x - x) / (Math.PI / 3)) + 6) % 6;
}

/** The borders of a region, as loops of hex corners: clockwise round its outside, the other way round holes. */
export function loopsOf(hexes: readonly Hex[]): Point[][] {
  const region = new Set(hexes);
  const walked = new Set<string>();
  const inside = (hex: Hex | null): hex is Hex => hex !== null && region.has(hex);
  const loops: Point[][] = [];
  for (const start of region) {
    for (let first = 0; first < 6; first++) {
      if (inside(stepFrom(start, first))) continue;
      const loop: Point[] = [];
      let [hex, side] = [start, first];
      while (!walked.has(hex + side)) {
        walked.add(hex + side);
        loop.push(cornerOf(hex, side));
        const ahead = stepFrom(hex, (side + 1) % 6);
        if (inside(ahead)) [hex, side] = [ahead, (side + 5) % 6];
        else side = (side + 1) % 6;
      }
      if (loop.length > 0) loops.push(loop);
    }
  }
  return loops;
}

export function addPolygon(path: CanvasPath, points: readonly Point[]): void {
  points.forEach(({ x, y }, n) => (n === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
  path.closePath();
}

export function outlineOf(hexes: readonly Hex[]): Path2D {
  const path = new Path2D();
  for (const loop of loopsOf(hexes)) addPolygon(path, loop);
  return path;
}
