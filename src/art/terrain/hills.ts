import { addLine, fill, stroke } from '../../board/canvas.ts';
import { addPolygon, between } from '../../board/geometry.ts';
import { centreOf, cornerOf, type Point } from '../../hex/layout.ts';
import { polar, scatterAt } from '../scatter.ts';
import {
  alongCurve,
  angleOf,
  blobOf,
  DETAIL_SCALE,
  eachBend,
  fillShifted,
  roughLoops,
  type Brush,
} from './brush.ts';

/** Strokes that run down the slope to its foot. */
function hachuresOf(loops: readonly Point[][]): Path2D {
  const path = new Path2D();
  eachBend(loops, (from, corner, to) => {
    const random = scatterAt(corner, 3);
    for (let n = 0; n < 9; n++) {
      const foot = alongCurve(from, corner, to, n / 9);
      const next = alongCurve(from, corner, to, n / 9 + 0.02);
      const uphill = Math.atan2(next.y - foot.y, next.x - foot.x) + Math.PI / 2;
      addLine(path, foot, polar(foot, uphill, (n % 2 === 0 ? 6.5 : 3.5) + random() * 2.5));
    }
  });
  return path;
}

/** Bands of shade inside a terrace's edge, widest on the side away from the light. */
function paintSlopes({ context, colours }: Brush, terrace: Path2D, loops: readonly Point[][]): void {
  context.save();
  context.clip(terrace);
  stroke(context, hachuresOf(loops), colours.contour, 0.8);
  context.globalAlpha = 0.45;
  context.translate(-2.5, -3);
  for (const width of [11, 23]) stroke(context, terrace, colours.shade, width);
  context.restore();
}

/** Each elevation is a terrace, lit from the north-west. */
export function paintHills(brush: Brush): void {
  const { context, colours, around, scale } = brush;
  const levels = [...new Set(around.map((cell) => cell.elevation))].filter((level) => level > 0);
  const top = Math.max(0, ...levels);
  for (let level = 1; level <= top; level++) {
    const loops = roughLoops(
      around.filter((cell) => cell.elevation >= level),
      2,
      2.5,
    );
    const terrace = blobOf(loops);
    fillShifted(context, terrace, colours.shade, 3, 4);
    fillShifted(context, terrace, colours.light, -1.6, -2);
    fill(context, terrace, colours.hills[Math.min(level, colours.hills.length) - 1] ?? colours.paper);
    if (scale >= DETAIL_SCALE) paintSlopes(brush, terrace, loops);
    stroke(context, terrace, colours.contour, 1.2);
  }
}

/** A heavy line along the hexside, with teeth that point down the drop. */
export function paintCliffs({ context, colours, around }: Brush): void {
  const brinks = new Path2D();
  const teeth = new Path2D();
  for (const cell of around) {
    for (const { cliff, to, direction } of cell.links) {
      const above = cell.elevation - to.elevation || (cell.hex < to.hex ? 1 : -1);
      if (!cliff || above < 0) continue;
      const [start, end] = [cornerOf(cell.hex, direction), cornerOf(cell.hex, direction + 1)];
      const random = scatterAt(centreOf(cell.hex), direction);
      addLine(brinks, start, end);
      for (let n = 0; n < 7; n++) {
        const [left, right] = [between(start, end, n / 7), between(start, end, (n + 0.9) / 7)];
        const drop = (n % 2 === 0 ? 6.5 : 9.5) + random() * 2.5;
        addPolygon(teeth, [left, polar(between(left, right), angleOf(direction), drop), right]);
      }
    }
  }
  stroke(context, brinks, colours.nameHalo, 4.6);
  stroke(context, teeth, colours.nameHalo, 1.4);
  fill(context, teeth, colours.cliff);
  stroke(context, brinks, colours.cliff, 3.2);
}
