import type { Box, Point } from '../../hex/layout.ts';
import type { Placement } from '../../storage/draft-entry.ts';

const FIRST_OPACITY = 0.8;
const DEGREES = 180 / Math.PI;

/** Centred on the map, and as large as fits it. */
export function fitted(image: { width: number; height: number }, map: Box): Placement {
  return {
    x: map.x + map.width / 2,
    y: map.y + map.height / 2,
    scale: Math.min(map.width / image.width, map.height / image.height),
    rotation: 0,
    opacity: FIRST_OPACITY,
  };
}

/** A spot of the scan, where it lies now and where it belongs. */
export interface Pin {
  readonly from: Point;
  readonly to: Point;
}

/** Moves, turns and scales a scan so that two spots land where they belong. Null if they are one spot. */
export function pinned<T extends Placement>(scan: T, one: Pin, other: Pin): T | null {
  const span = (end: keyof Pin): Point => ({ x: other[end].x - one[end].x, y: other[end].y - one[end].y });
  const [was, wanted] = [span('from'), span('to')];
  const growth = Math.hypot(wanted.x, wanted.y) / Math.hypot(was.x, was.y);
  if (!Number.isFinite(growth) || growth === 0) return null;
  const turn = Math.atan2(wanted.y, wanted.x) - Math.atan2(was.y, was.x);
  const [x, y] = [scan.x - one.from.x, scan.y - one.from.y];
  return {
    ...scan,
    x: one.to.x + growth * (x * Math.cos(turn) - y * Math.sin(turn)),
    y: one.to.y + growth * (x * Math.sin(turn) + y * Math.cos(turn)),
    scale: scan.scale * growth,
    rotation: ((scan.rotation + turn * DEGREES + 900) % 360) - 180,
  };
}
