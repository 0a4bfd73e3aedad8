/** Forward, to the left and up. The unit is the distance between two studs. */
export type Vector = readonly [x: number, y: number, z: number];
export type Axis = 'x' | 'y' | 'z';
type Outline = readonly (readonly [number, number])[];
/** From and to, along one axis. */
export type Span = readonly [number, number];

export type Paint =
  | 'main'
  | 'trim'
  | 'dark'
  | 'metal'
  | 'pale'
  | 'glass'
  | 'glow'
  | 'red'
  | 'green'
  | 'flame'
  | 'wood'
  | 'smoke';

/** A convex body between two ends with as many corners each. A ball has only its bounds for ends. */
export interface Solid {
  readonly form: 'faceted' | 'round' | 'ball';
  readonly paint: Paint;
  readonly ends: readonly [readonly Vector[], readonly Vector[]];
  readonly studs?: readonly Vector[];
}

export const BRICK = 1.2;
export const PLATE = 0.4;

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));

export const about = (middle: number, width: number): Span => [middle - width / 2, middle + width / 2];

export const times = <T>(count: number, make: (n: number) => T | readonly T[]): T[] =>
  Array.from({ length: count }, (_, n) => make(n)).flat() as T[];

/** The middles of so many equal parts of a span. */
export const spread = ([from, to]: Span, count: number): number[] =>
  times(count, (n) => from + ((to - from) * (n + 0.5)) / count);

function onAxis(axis: Axis, along: number, outline: Outline): Vector[] {
  return outline.map(([a, b]) =>
    axis === 'x' ? [along, a, b] : axis === 'y' ? [a, along, b] : [a, b, along],
  );
}

/** An outline, given in the other two axes, drawn out along one. With `last` it changes shape on the way. */
export function prism(paint: Paint, axis: Axis, [from, to]: Span, first: Outline, last = first): Solid {
  return { form: 'faceted', paint, ends: [onAxis(axis, from, first), onAxis(axis, to, last)] };
}

/** A block with a smooth top. */
export const tile = (paint: Paint, [back, front]: Span, [right, left]: Span, height: Span): Solid =>
  prism(paint, 'z', height, [
    [back, right],
    [front, right],
    [front, left],
    [back, left],
  ]);

export function brick(paint: Paint, x: Span, y: Span, z: Span): Solid {
  const row = (span: Span): number[] => spread(span, Math.max(1, Math.floor(span[1] - span[0] + 0.25)));
  const studs = row(x).flatMap((forward) => row(y).map((left): Vector => [forward, left, z[1]]));
  return { ...tile(paint, x, y, z), studs };
}

/** A block that falls away to the front, where `lip` of its height is left. */
export const slope = (paint: Paint, [back, front]: Span, y: Span, [low, high]: Span, lip = 0.25): Solid =>
  prism(paint, 'y', y, [
    [back, low],
    [front, low],
    [front, low + lip],
    [back, high],
  ]);

const circleOf = (sides: number): { cos: number; sin: number }[] =>
  Array.from({ length: sides }, (_, n) => {
    const angle = (2 * Math.PI * (n + 0.5)) / sides;
    return { cos: Math.cos(angle), sin: Math.sin(angle) };
  });

/** Most rods are thin, and look round with few sides. */
const THIN = { radius: 0.3, circle: circleOf(8) };
const CIRCLE = circleOf(16);

export const ring = ([a, b]: Span, radius: number, circle = CIRCLE): Outline =>
  circle.map(({ cos, sin }) => [a + radius * cos, b + radius * sin]);

/** A cylinder, or a cone if its far end has another radius. Its centre is given in the other two axes. */
export function rod(
  paint: Paint,
  axis: Axis,
  along: Span,
  centre: Span,
  radius: number,
  last = radius,
): Solid {
  const circle = Math.max(radius, last) <= THIN.radius ? THIN.circle : CIRCLE;
  return {
    ...prism(paint, axis, along, ring(centre, radius, circle), ring(centre, last, circle)),
    form: 'round',
  };
}

export const ball = (paint: Paint, [x, y, z]: Vector, radius: number): Solid => ({
  form: 'ball',
  paint,
  ends: [[[x - radius, y - radius, z - radius]], [[x + radius, y + radius, z + radius]]],
});

export const mapped = (solids: readonly Solid[], to: (point: Vector) => Vector): Solid[] =>
  solids.map((solid) => ({
    ...solid,
    ends: [solid.ends[0].map(to), solid.ends[1].map(to)],
    studs: solid.studs?.map(to),
  }));

export const moved = (solids: readonly Solid[], [forward, left, up]: Vector, scale = 1): Solid[] =>
  mapped(solids, (at) => [at[0] * scale + forward, at[1] * scale + left, at[2] * scale + up]);

/** About the upright through the origin, to the left. */
export function turned(solids: readonly Solid[], angle: number): Solid[] {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return mapped(solids, ([x, y, z]) => [x * cos - y * sin, x * sin + y * cos, z]);
}

export const mirrored = (solids: readonly Solid[]): Solid[] => mapped(solids, ([x, y, z]) => [x, -y, z]);

export const bothSides = (solids: readonly Solid[]): Solid[] => [...solids, ...mirrored(solids)];

export const repainted = (solids: readonly Solid[], paint: Paint): Solid[] =>
  solids.map((solid) => ({ ...solid, paint }));

/** The least and the most of each axis. */
export function boundsOf(solids: readonly Solid[]): readonly [Span, Span, Span] {
  const span = (axis: 0 | 1 | 2): Span => {
    let least = Infinity;
    let most = -Infinity;
    for (const { ends } of solids)
      for (const end of ends)
        for (const point of end) {
          least = Math.min(least, point[axis]);
          most = Math.max(most, point[axis]);
        }
    return solids.length > 0 ? [least, most] : [0, 0];
  };
  return [span(0), span(1), span(2)];
}

/** Courses of bricks whose joints do not line up, as anyone would build a wall. Only the top one shows studs. */
export function masonry(x: Span, y: Span, floor: number, courses: readonly Paint[]): Solid[] {
  const lengthways = x[1] - x[0] >= y[1] - y[0];
  const [from, to] = lengthways ? x : y;
  return courses.flatMap((paint, course) => {
    const height: Span = [floor + course * BRICK, floor + (course + 1) * BRICK];
    const lay = course === courses.length - 1 ? brick : tile;
    const joints = [from];
    for (let at = from + (course % 2 ? 2 : 4); at < to - 0.9; at += 4) joints.push(at);
    return joints.map((start, n) => {
      const span: Span = [start, joints[n + 1] ?? to];
      return lengthways ? lay(paint, span, y, height) : lay(paint, x, span, height);
    });
  });
}
