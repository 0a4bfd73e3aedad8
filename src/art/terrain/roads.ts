import { stroke } from '../../board/canvas.ts';
import type { Cell } from '../../hex/grid.ts';
import type { Point } from '../../hex/layout.ts';
import { isBridge } from '../../hex/terrain.ts';
import { alongCurve, curvesThrough, DETAIL_SCALE, pathOf, withExit, type Brush } from './brush.ts';

function courseOf(cell: Cell): [Point, Point, Point][] {
  if (!cell.onRoad) return [];
  const directions = cell.links.filter((link) => link.road).map((link) => link.direction);
  return curvesThrough(cell, withExit(cell, directions));
}

/** Points along a cell's roads, for trees and buildings to keep clear of. */
export const roadPoints = (cell: Cell): Point[] =>
  courseOf(cell).flatMap((curve) => Array.from({ length: 11 }, (_, n) => alongCurve(...curve, n / 10)));

function paintBridges({ context, colours, cells }: Brush): void {
  const decks = new Path2D();
  for (const curve of cells.filter(isBridge).flatMap(courseOf)) {
    for (let n = 1; n < 16; n++) {
      const { x, y } = alongCurve(...curve, n / 16);
      if (n === 1) decks.moveTo(x, y);
      else decks.lineTo(x, y);
    }
  }
  context.save();
  context.lineCap = 'butt';
  context.translate(2, 3);
  stroke(context, decks, colours.cast, 19);
  context.translate(-2, -3);
  context.setLineDash([3.5, 10.5]);
  stroke(context, decks, colours.wall, 24);
  context.setLineDash([]);
  stroke(context, decks, colours.wall, 19);
  stroke(context, decks, colours.deck, 15);
  context.restore();
}

export function paintRoads(brush: Brush): void {
  const { context, colours, cells, scale } = brush;
  const roads = pathOf(cells.flatMap(courseOf));
  paintBridges(brush);
  stroke(context, roads, colours.roadEdge, 9.4);
  stroke(context, roads, colours.road, 6.8);
  if (scale < 2 * DETAIL_SCALE) return;
  context.setLineDash([4, 5.5]);
  stroke(context, roads, colours.roadLine, 0.8);
  context.setLineDash([]);
}
