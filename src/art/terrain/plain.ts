import { addDisc, addLine, fill, stroke } from '../../board/canvas.ts';
import { addPolygon } from '../../board/geometry.ts';
import { centreOf, type Point } from '../../hex/layout.ts';
import { isFlatClear } from '../../hex/terrain.ts';
import { placed, polar, scatterAt, shifted } from '../scatter.ts';
import { DETAIL_SCALE, type Brush } from './brush.ts';

function paintField({ context, colours }: Brush, centre: Point, random: () => number): void {
  const at = placed(centre, -0.35 + (random() < 0.5 ? 0 : Math.PI / 2));
  const [x, y] = [17 + random() * 11, 12 + random() * 9];
  const field = new Path2D();
  addPolygon(field, [at(-x, -y), at(x, -y), at(x, y), at(-x, y)]);
  fill(context, field, colours.fields[Math.floor(random() * colours.fields.length)] ?? colours.paper);
  const furrows = new Path2D();
  for (let across = 2 - y; across < y - 1; across += 4) {
    addLine(furrows, at(2 - x + random() * 4, across), at(x - 2 - random() * 4, across));
  }
  stroke(context, furrows, colours.furrow, 0.7);
}

function paintCrater({ context, colours }: Brush, centre: Point, radius: number): void {
  const bowl = new Path2D();
  addDisc(bowl, centre, radius);
  fill(context, bowl, colours.furrow);
  const shade = new Path2D();
  shade.arc(centre.x, centre.y, radius - 0.6, 2.5, 5.3);
  stroke(context, shade, colours.furrow, 1.6);
}

/** Open ground: abandoned fields, shell holes and grass, all faint enough to read as clear. */
export function paintPlain(brush: Brush): void {
  const { context, colours, cells, scale } = brush;
  if (scale < DETAIL_SCALE) return;
  const tufts = new Path2D();
  for (const cell of cells) {
    if (!isFlatClear(cell)) continue;
    const centre = centreOf(cell.hex);
    const random = scatterAt(centre, 1);
    const spot = (): Point => polar(centre, random() * 7, 6 + random() * 21);
    const kind = random();
    if (kind < 0.2 && !cell.onRoad && cell.links.length === 6) {
      paintField(brush, centre, random);
      continue;
    }
    if (kind > 0.92) paintCrater(brush, spot(), 3.5 + random() * 3);
    for (let count = Math.floor(random() * 3.4); count > 0; count--) {
      const root = spot();
      for (const lean of [-1, 0, 1]) {
        addLine(tufts, shifted(root, lean, 0), shifted(root, lean * 2.4, Math.abs(lean) - 3.6));
      }
    }
  }
  stroke(context, tufts, colours.tuft, 0.7);
}
