import type { Point } from '../../../hex/layout.ts';
import { boundsOf, type Solid, type Span, type Vector } from './solids.ts';

/** Looks down on a model from the south, with no perspective. */
export interface Camera {
  /** The way from the model to the viewer. */
  readonly toward: Vector;
  /** The way from the model to the light, which is over the viewer's left shoulder. */
  readonly light: Vector;
  /** How much a level circle is flattened. */
  readonly squash: number;
  readonly project: (point: Vector) => Point;
}

/** A drawing's units to a dot. They are so small that it needs only whole ones, which are much quicker to write out. */
export const DOT = 100;

const PITCH = 0.48;

export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** `heading` is where the model's front points, in radians clockwise from the right of the page. */
export function cameraFor(heading: number): Camera {
  const [cos, sin, squash, rise] = [Math.cos(heading), Math.sin(heading), Math.sin(PITCH), Math.cos(PITCH)];
  const inModel = (east: number, south: number, up: number): Vector => [
    east * cos + south * sin,
    east * sin - south * cos,
    up,
  ];
  return {
    toward: inModel(0, rise, squash),
    light: inModel(0.42, 0.4, 0.81),
    squash,
    project: (point) => ({
      x: Math.round(DOT * (point[0] * cos + point[1] * sin)),
      y: Math.round(DOT * ((point[0] * sin - point[1] * cos) * squash - point[2] * rise)),
    }),
  };
}

const bendsToward = (next: Point, a?: Point, b?: Point): boolean =>
  !a || !b || (b.x - a.x) * (next.y - a.y) > (b.y - a.y) * (next.x - a.x);

/** The smallest convex outline round some points. */
export function hullOf(points: readonly Point[]): Point[] {
  const sorted = points.toSorted((a, b) => a.x - b.x || a.y - b.y);
  const half = (along: readonly Point[]): Point[] => {
    const chain: Point[] = [];
    for (const point of along) {
      while (!bendsToward(point, chain.at(-2), chain.at(-1))) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  };
  return [...half(sorted), ...half(sorted.toReversed())];
}

interface Placed {
  readonly solid: Solid;
  readonly bounds: readonly [Span, Span, Span];
  /** Where its bounds lie on the page, measured across each of the three axes as they are drawn. */
  readonly shadow: readonly Span[];
}

const AXES = [0, 1, 2] as const;
/** Bodies that overlap by less than this only touch. */
const TOUCH = 0.01;

function place(solid: Solid, { toward: [x, y, z] }: Camera): Placed {
  const bounds = boundsOf([solid]);
  const across = (a: Span, byA: number, b: Span, byB: number): Span => [
    Math.min(a[0] * byA, a[1] * byA) + Math.min(b[0] * byB, b[1] * byB),
    Math.max(a[0] * byA, a[1] * byA) + Math.max(b[0] * byB, b[1] * byB),
  ];
  const [length, width, [low, high]] = bounds;
  const height: Span = [low, solid.studs ? high + 0.2 : high];
  const shadow = [across(length, y, width, -x), across(length, z, height, -x), across(width, z, height, -y)];
  return { solid, bounds, shadow };
}

const overlap = (a: Span, b: Span): number => Math.min(a[1] - b[0], b[1] - a[0]);

/** The axis on which two bodies are furthest apart, or least sunk in each other, says which is in front. */
function hides(near: Placed, far: Placed, { toward }: Camera): boolean {
  if (near.shadow.some((span, n) => overlap(span, far.shadow[n] ?? span) < TOUCH)) return false;
  let [least, ahead] = [Infinity, 0];
  for (const axis of AXES) {
    const [a, b] = [near.bounds[axis], far.bounds[axis]];
    const sunk = overlap(a, b);
    if (sunk < least - TOUCH) [least, ahead] = [sunk, (a[0] + a[1] - b[0] - b[1]) * toward[axis]];
  }
  return ahead > 0;
}

/** In the order to paint them: each after all that it hides. */
export function backToFront(solids: readonly Solid[], camera: Camera): Solid[] {
  const waiting = new Set(solids.map((solid) => place(solid, camera)));
  const order: Solid[] = [];
  const paint = (near: Placed): void => {
    waiting.delete(near);
    for (const far of waiting) if (hides(near, far, camera)) paint(far);
    order.push(near.solid);
  };
  for (const placed of waiting) paint(placed);
  return order;
}
