import { box, disc, drawParts } from '../../../art/drawing.ts';
import { INK, LIVERIES } from '../../../art/palette.ts';
import { ORIGIN, polar } from '../../../art/scatter.ts';
import { castShadow, drawCard, picture, shapeOf } from '../../../art/token.ts';
import { fill, stroke, write } from '../../../board/canvas.ts';
import { addPolygon } from '../../../board/geometry.ts';
import type { Picture } from '../../../board/scene.ts';
import type { Chit, Grade, Wreck } from '../rules/pieces.ts';
import { GRADE_COLOURS } from './grade-colours.ts';
import { ROBOTS } from './robots.ts';
import { BAND_MIDDLE, BAND_TOP, COUNTER_SIZE, HALF } from './unit-picture.ts';

function scorch(context: CanvasRenderingContext2D, x: number, y: number, radius: number): void {
  const burn = context.createRadialGradient(x, y, 0, x, y, radius);
  burn.addColorStop(0, 'rgb(8 6 4 / 0.95)');
  burn.addColorStop(0.55, 'rgb(24 12 6 / 0.75)');
  burn.addColorStop(0.72, 'rgb(170 70 14 / 0.4)');
  burn.addColorStop(1, 'rgb(170 70 14 / 0)');
  context.fillStyle = burn;
  context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/** The back of the counter, knocked askew: the robot lies on its head. */
function wreckPicture({ type, side }: Omit<Wreck, 'id'>): Picture {
  return picture(`wreck ${side} ${type}`, COUNTER_SIZE, (context) => {
    const livery = LIVERIES.wreck;
    context.rotate(-0.2);
    context.scale(0.93, 0.93);
    drawCard(context, shapeOf(side, HALF), livery, BAND_TOP, () => {
      scorch(context, 20, -16, 22);
      scorch(context, -24, 4, 14);
      context.save();
      context.translate(0, -7);
      context.rotate(Math.PI - 0.2);
      context.scale(0.88, 0.88);
      drawParts(context, ROBOTS[type], livery);
      context.restore();
    });
    write(context, type, { x: 0, y: BAND_MIDDLE, size: 19, colour: livery.lettering });
  });
}

/** A crate. */
function chitPicture(grade: Grade): Picture {
  return picture(`chit ${grade}`, 54, (context) => {
    const crate = new Path2D(box(-22, -22, 44, 44, 4));
    castShadow(context, crate);
    fill(context, crate, GRADE_COLOURS[grade]);
    stroke(context, crate, INK, 2);
    stroke(context, new Path2D('M-22-12l10-10M12-22l10 10M22 12l-10 10M-12 22l-10-10'), INK, 1.6);
    write(context, grade, { ...ORIGIN, size: 38, colour: INK });
  });
}

export const salvagePicture = (item: Omit<Wreck, 'id'> | Omit<Chit, 'id'>): Picture =>
  item.kind === 'wreck' ? wreckPicture(item) : chitPicture(item.grade);

/** A cog. */
export function sitePicture(grade: Grade): Picture {
  return picture(`site ${grade}`, COUNTER_SIZE, (context) => {
    const teeth = 10;
    const profile = [
      [-0.3, 22],
      [-0.17, 27.5],
      [0.17, 27.5],
      [0.3, 22],
    ] as const;
    const cog = new Path2D();
    const corners = Array.from({ length: teeth }, (_, tooth) =>
      profile.map(([along, radius]) => polar(ORIGIN, ((tooth + along) * 2 * Math.PI) / teeth, radius)),
    );
    addPolygon(cog, corners.flat());
    castShadow(context, cog);
    fill(context, cog, GRADE_COLOURS[grade]);
    stroke(context, cog, INK, 2);
    const hub = new Path2D(disc(0, 0, 17.5));
    fill(context, hub, 'rgb(255 255 255 / 0.45)');
    stroke(context, hub, 'rgb(0 0 0 / 0.3)', 1);
    write(context, grade, { ...ORIGIN, size: 34, colour: INK });
  });
}
