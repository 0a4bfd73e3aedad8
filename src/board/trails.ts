import { centreOf } from '../hex/layout.ts';
import { addDisc, fill, stroke } from './canvas.ts';
import { addPolygon } from './geometry.ts';
import { HALO, lineThrough, routeSheet, towards, type Sheet } from './marks.ts';
import type { Route } from './scene.ts';

/** A row of dots from a ring where the piece stood, so that it is never taken for a route that is being planned. */
export function paintTrail(context: CanvasRenderingContext2D, { hexes, colour }: Route): void {
  const points = hexes.map(centreOf);
  const [first, second, previous, last] = [points[0], points[1], points.at(-2), points.at(-1)];
  if (!first || !second || !previous || !last) return;
  const [neck, tip] = [towards(last, previous, 44), towards(last, previous, 28)];
  const line = lineThrough(towards(first, second, 17), points, neck);
  const [ring, head] = [new Path2D(), new Path2D()];
  const [x, y] = [(tip.y - neck.y) * 0.55, (neck.x - tip.x) * 0.55];
  addDisc(ring, first, 8);
  addPolygon(head, [tip, { x: neck.x + x, y: neck.y + y }, { x: neck.x - x, y: neck.y - y }]);
  stroke(context, ring, HALO, 7);
  stroke(context, ring, colour, 3.6);
  context.setLineDash([0, 10.5]);
  stroke(context, line, HALO, 9);
  stroke(context, line, colour, 6);
  context.setLineDash([]);
  stroke(context, head, HALO, 3.5);
  fill(context, head, colour);
}

export const trailSheet = (trails: readonly Route[]): Sheet => routeSheet(trails, paintTrail);
