import { addDisc, fill, stroke } from '../../board/canvas.ts';
import { addPolygon, between } from '../../board/geometry.ts';
import type { Cell } from '../../hex/grid.ts';
import { centreOf, type Point } from '../../hex/layout.ts';
import { polar, scatterAt } from '../scatter.ts';
import {
  alongCurve,
  angleOf,
  blobOf,
  curvesThrough,
  DETAIL_SCALE,
  pathOf,
  roughLoops,
  withExit,
  type Brush,
} from './brush.ts';

const isCanal = (cell: Cell): boolean => cell.terrain === 'canal';

const flowsOf = (cell: Cell): number[] =>
  cell.links.filter(({ to }) => isCanal(to)).map((link) => link.direction);

const courseOf = (cell: Cell): [Point, Point, Point][] => curvesThrough(cell, withExit(cell, flowsOf(cell)));

/** Where the water is wider than its course: between three canal hexes, at dead ends and in lone ponds. */
function basinsOf(cells: readonly Cell[], radius: number): Path2D {
  const path = new Path2D();
  for (const cell of cells) {
    const centre = centreOf(cell.hex);
    const flows = withExit(cell, flowsOf(cell));
    if (flows.length !== 2) addDisc(path, centre, radius + (flows.length === 0 ? 8 : 0));
    for (const flow of flows.filter((direction) => flowsOf(cell).includes((direction + 1) % 6))) {
      const corner = polar(centre, angleOf(flow + 0.5), 44);
      addPolygon(path, [
        centre,
        polar(centre, angleOf(flow), 36),
        corner,
        polar(centre, angleOf(flow + 1), 36),
      ]);
    }
  }
  return path;
}

export function paintVerges({ context, colours, around }: Brush): void {
  const level = around.filter((cell) => isCanal(cell) && cell.elevation === 0);
  fill(context, blobOf(roughLoops(level, 9, 2)), colours.verge);
}

export function paintCanal({ context, colours, around, scale }: Brush): void {
  const canal = around.filter(isCanal);
  const curves = canal.flatMap(courseOf);
  const course = pathOf(curves);
  // Square ends stop at the map's edge; a short stroke over each joint hides the hairline between them.
  const joints = pathOf(
    canal.flatMap((cell) =>
      cell.links
        .filter(({ to }) => isCanal(to) && cell.hex < to.hex)
        .map(({ to }): [Point, Point, Point] => {
          const along = (share: number): Point => between(centreOf(cell.hex), centreOf(to.hex), share);
          return [along(0.46), along(0.5), along(0.54)];
        }),
    ),
  );
  course.addPath(joints);
  context.lineCap = 'butt';
  const layers = [
    [colours.bankEdge, 42],
    [colours.bank, 40.4],
    [colours.bankEdge, 34.6],
    [colours.water, 33],
    [colours.shallows, 23],
  ] as const;
  for (const [colour, width] of layers) {
    stroke(context, course, colour, width);
    fill(context, basinsOf(canal, width / 2), colour);
  }
  context.lineCap = 'round';
  if (scale < DETAIL_SCALE) return;
  const ripples = new Path2D();
  for (const [from, bend, to] of curves) {
    const random = scatterAt(between(from, to), 10);
    for (const share of [0.25, 0.75]) {
      const { x, y } = polar(alongCurve(from, bend, to, share), random() * 7, random() * 8);
      ripples.addPath(new Path2D(`M${x - 5} ${y}q1.7 -1.8 3.4 0t3.4 0t3.4 0`));
    }
  }
  stroke(context, ripples, colours.ripple, 0.8);
}
