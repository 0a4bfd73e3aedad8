import type { Box, Point } from '../../../hex/layout.ts';
import { backToFront, cameraFor, dot, hullOf, type Camera } from './camera.ts';
import { toned, type Scheme } from './schemes.ts';
import type { Solid, Vector } from './solids.ts';

/** An SVG path and its paint. */
export interface Patch {
  readonly path: string;
  readonly fill: string;
  readonly edge: string;
}

/** A flat picture, for an SVG or a canvas alike. The middle of the ground under the model is at the origin. */
export interface Drawing {
  readonly patches: readonly Patch[];
  /** Round all that is solid, for a bold line behind it. */
  readonly silhouette: string;
  readonly bounds: Box;
}

const STUD = { radius: 0.3, height: 0.2 };
const EDGE_TONE = -0.6;

const short = (value: number): number => Math.round(value * 100) / 100;

const polygon = (points: readonly Point[]): string =>
  `M${points.map(({ x, y }) => `${short(x)} ${short(y)}`).join('L')}z`;

function oval({ x, y }: Point, across: number, down = across): string {
  const [radii, width] = [`${short(across)} ${short(down)}`, 2 * short(across)];
  return `M${short(x - across)} ${short(y)}a${radii} 0 1 0 ${width} 0a${radii} 0 1 0 ${-width} 0z`;
}

function middleOf(points: readonly Vector[]): Vector {
  const mean = (axis: 0 | 1 | 2): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1), mean(2)];
}

const between = (from: Vector, to: Vector): Vector => [to[0] - from[0], to[1] - from[1], to[2] - from[2]];

/** The unit vector out of a face, whichever way round its corners go. */
function normalOf(face: readonly Vector[], inside: Vector): Vector {
  const [first = inside, second = inside, third = inside] = face;
  const [a, b] = [between(first, third), between(second, face.at(-1) ?? inside)];
  const cross: Vector = [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
  const length = Math.hypot(...cross) * Math.sign(dot(cross, between(inside, first))) || 1;
  return [cross[0] / length, cross[1] / length, cross[2] / length];
}

function studPatches(studs: readonly Vector[], colour: string, { project, squash }: Camera): Patch[] {
  const { radius, height } = STUD;
  const tops = studs.map(([x, y, z]) => project([x, y, z + height]));
  const arc = `a${radius} ${short(radius * squash)} 0 0 0 ${2 * radius} 0`;
  const sides = tops.map(({ x, y }) => `M${short(x - radius)} ${short(y)}v${height}${arc}v${-height}z`);
  return [
    { path: sides.join(''), fill: toned(colour, -0.25), edge: 'none' },
    {
      path: tops.map((top) => oval(top, radius, radius * squash)).join(''),
      fill: toned(colour, 0.35),
      edge: 'none',
    },
  ];
}

interface Drawn {
  readonly patches: readonly Patch[];
  readonly outline: string;
  readonly corners: readonly Point[];
}

function drawBall({ ends }: Solid, colour: string, { project }: Camera): Drawn {
  const corners = [...ends[0], ...ends[1]];
  const radius = Math.abs((corners[1]?.[0] ?? 0) - (corners[0]?.[0] ?? 0)) / 2;
  const { x, y } = project(middleOf(corners));
  const outline = oval({ x, y }, radius);
  const gleam = oval({ x: x + radius * 0.25, y: y - radius * 0.35 }, radius * 0.38, radius * 0.3);
  return {
    outline,
    corners: [-radius, radius].map((out) => ({ x: x + out, y: y + out })),
    patches: [
      { path: outline, fill: colour, edge: toned(colour, EDGE_TONE) },
      { path: gleam, fill: toned(colour, 0.5), edge: 'none' },
    ],
  };
}

function drawBody({ form, ends: [first, last], studs }: Solid, colour: string, camera: Camera): Drawn {
  const inside = middleOf([...first, ...last]);
  const edge = toned(colour, EDGE_TONE);
  const seen = (faces: readonly (readonly Vector[])[]): { points: Point[]; lit: number }[] =>
    faces.flatMap((face) => {
      const normal = normalOf(face, inside);
      if (dot(normal, camera.toward) < 0.001) return [];
      return { points: face.map(camera.project), lit: dot(normal, camera.light) };
    });
  const flat = ({ points, lit }: { points: Point[]; lit: number }): Patch => ({
    path: polygon(points),
    fill: toned(colour, Math.max(-0.35, (lit - 0.5) * 0.5)),
    edge,
  });
  const sides = seen(
    first.map((corner, n) => {
      const next = (n + 1) % first.length;
      return [corner, first[next] ?? corner, last[next] ?? corner, last[n] ?? corner];
    }),
  );
  const corners = hullOf([...first, ...last].map(camera.project));
  const outline = polygon(corners);
  const brightest = Math.max(...sides.map(({ lit }) => lit));
  const gleam = hullOf(sides.flatMap(({ points, lit }) => (lit > brightest - 0.2 ? points : [])));
  const walls =
    form === 'faceted'
      ? sides.map(flat)
      : [
          { path: outline, fill: toned(colour, -0.15), edge },
          ...(gleam.length > 0 ? [{ path: polygon(gleam), fill: toned(colour, 0.1), edge: 'none' }] : []),
        ];
  const caps = seen([first, last]).map(flat);
  return {
    outline,
    corners,
    patches: [...walls, ...caps, ...(studs ? studPatches(studs, colour, camera) : [])],
  };
}

/** `heading` is where the model's front points, in radians clockwise from the right of the page. */
export function render(solids: readonly Solid[], scheme: Scheme, heading: number): Drawing {
  const camera = cameraFor(heading);
  const drawn = backToFront(solids, camera).map((solid) =>
    (solid.form === 'ball' ? drawBall : drawBody)(solid, scheme[solid.paint], camera),
  );
  let [left, right, top, bottom] = [0, 0, 0, 0];
  for (const { x, y } of drawn.flatMap(({ corners }) => corners))
    [left, right, top, bottom] = [
      Math.min(left, x),
      Math.max(right, x),
      Math.min(top, y),
      Math.max(bottom, y),
    ];
  return {
    patches: drawn.flatMap(({ patches }) => patches),
    silhouette: drawn.map(({ outline }) => outline).join(''),
    bounds: { x: left, y: top - STUD.height, width: right - left, height: bottom - top + STUD.height },
  };
}
