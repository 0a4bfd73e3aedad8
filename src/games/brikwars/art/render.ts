import type { Box, Point } from '../../../hex/layout.ts';
import { backToFront, cameraFor, DOT, dot, hullOf, type Camera } from './camera.ts';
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

const STUD = { radius: 0.3 * DOT, height: 0.2 * DOT };
const EDGE_TONE = -0.6;

const { round } = Math;

const polygon = (points: readonly Point[]): string => `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}z`;

function oval({ x, y }: Point, across: number, down = across): string {
  const [radii, width] = [`${round(across)} ${round(down)}`, 2 * round(across)];
  return `M${round(x - across)} ${round(y)}a${radii} 0 1 0 ${width} 0a${radii} 0 1 0 ${-width} 0z`;
}

function middleOf(points: readonly Vector[]): Vector {
  let [x, y, z] = [0, 0, 0];
  for (const point of points) {
    x += point[0];
    y += point[1];
    z += point[2];
  }
  return [x / points.length, y / points.length, z / points.length];
}

const between = (from: Vector, to: Vector): Vector => [to[0] - from[0], to[1] - from[1], to[2] - from[2]];

/** The unit vector out of a face, whichever way round its corners go. */
function normalOf(face: readonly Vector[], inside: Vector): Vector {
  const first = face[0] ?? inside;
  const a = between(first, face[2] ?? inside);
  const b = between(face[1] ?? inside, face.at(-1) ?? inside);
  const cross: Vector = [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
  const length = Math.sqrt(dot(cross, cross)) * Math.sign(dot(cross, between(inside, first))) || 1;
  return [cross[0] / length, cross[1] / length, cross[2] / length];
}

function studPatches(studs: readonly Vector[], colour: string, { project, squash }: Camera): Patch[] {
  const { radius, height } = STUD;
  const tops = studs.map(project).map(({ x, y }) => ({ x, y: y - height }));
  const arc = `a${radius} ${round(radius * squash)} 0 0 0 ${2 * radius} 0`;
  const sides = tops.map(({ x, y }) => `M${round(x - radius)} ${round(y)}v${height}${arc}v${-height}z`);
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
  const radius = (DOT * Math.abs((corners[1]?.[0] ?? 0) - (corners[0]?.[0] ?? 0))) / 2;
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

interface Face {
  readonly points: readonly Point[];
  /** From -1, facing away from the light, to 1. */
  readonly lit: number;
}

/** Those that face the viewer. */
function seen(faces: readonly (readonly Vector[])[], inside: Vector, camera: Camera): Face[] {
  const facing: Face[] = [];
  for (const face of faces) {
    const normal = normalOf(face, inside);
    if (dot(normal, camera.toward) > 0.001)
      facing.push({ points: face.map(camera.project), lit: dot(normal, camera.light) });
  }
  return facing;
}

/** A round body has one shade, and a gleam where it faces the light. */
function roundWall(outline: string, sides: readonly Face[], colour: string): Patch[] {
  const brightest = Math.max(...sides.map(({ lit }) => lit));
  const gleam: Point[] = [];
  for (const { points, lit } of sides) if (lit > brightest - 0.2) gleam.push(...points);
  const wall = { path: outline, fill: toned(colour, -0.15), edge: toned(colour, EDGE_TONE) };
  return gleam.length > 0
    ? [wall, { path: polygon(hullOf(gleam)), fill: toned(colour, 0.1), edge: 'none' }]
    : [wall];
}

function drawBody({ form, ends, studs }: Solid, colour: string, camera: Camera): Drawn {
  const [first, last] = ends;
  const vertices = first.concat(last);
  const inside = middleOf(vertices);
  const edge = toned(colour, EDGE_TONE);
  const flat = ({ points, lit }: Face): Patch => ({
    path: polygon(points),
    fill: toned(colour, Math.max(-0.35, (lit - 0.5) * 0.5)),
    edge,
  });
  const walls = first.map((corner, n) => {
    const next = (n + 1) % first.length;
    return [corner, first[next] ?? corner, last[next] ?? corner, last[n] ?? corner];
  });
  const sides = seen(walls, inside, camera);
  const corners = hullOf(vertices.map(camera.project));
  const outline = polygon(corners);
  const patches = [
    ...(form === 'faceted' ? sides.map(flat) : roundWall(outline, sides, colour)),
    ...seen(ends, inside, camera).map(flat),
    ...(studs ? studPatches(studs, colour, camera) : []),
  ];
  return { outline, corners, patches };
}

/** `heading` is where the model's front points, in radians clockwise from the right of the page. */
export function render(solids: readonly Solid[], scheme: Scheme, heading: number): Drawing {
  const camera = cameraFor(heading);
  const drawn = backToFront(solids, camera).map((solid) =>
    (solid.form === 'ball' ? drawBall : drawBody)(solid, scheme[solid.paint], camera),
  );
  let [left, right, top, bottom] = [0, 0, 0, 0];
  for (const { corners } of drawn)
    for (const { x, y } of corners) {
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
    }
  return {
    patches: drawn.flatMap(({ patches }) => patches),
    silhouette: drawn.map(({ outline }) => outline).join(''),
    bounds: { x: left, y: top - STUD.height, width: right - left, height: bottom - top + STUD.height },
  };
}
