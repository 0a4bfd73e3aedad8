import { drawAt, fill, roundedBox, stroke, write } from '../../board/canvas.ts';
import { addPolygon } from '../../board/geometry.ts';
import type { Picture } from '../../board/scene.ts';
import { drawDie } from '../die.ts';
import { disc } from '../drawing.ts';
import { ALARM, CREAM, GOLD, INK } from '../palette.ts';
import { ORIGIN, polar, scatterAt } from '../scatter.ts';
import { picture } from '../token.ts';

export function star(radius: number): Path2D {
  const random = scatterAt(ORIGIN, radius);
  const path = new Path2D();
  const reach = (n: number): number => radius * (n % 2 === 0 ? 0.8 + random() * 0.2 : 0.52);
  addPolygon(
    path,
    Array.from({ length: 22 }, (_, n) => polar(ORIGIN, (n * Math.PI) / 11, reach(n))),
  );
  return path;
}

export const BLAST: Picture = picture('blast', 108, (context) => {
  fill(context, star(50), ALARM);
  stroke(context, star(50), INK, 2);
  fill(context, star(38), '#ff8a1e');
  fill(context, star(27), GOLD);
  fill(context, star(14), '#fff');
});

export const SMOKE: Picture = picture('smoke', 44, (context) => {
  const cloud = new Path2D(disc(-8, 3, 10) + disc(7, 5, 10) + disc(-1, -7, 11) + disc(10, -4, 8));
  stroke(context, cloud, '#37322d', 2.4);
  fill(context, cloud, '#8d867c');
  fill(context, new Path2D(disc(-3, -9, 6) + disc(-10, 1, 4)), '#b3ac9f');
});

export const SHELL: Picture = picture('shell', 36, (context) => {
  const streak = new Path2D('M-16 0L11-4a4 4 0 0 1 0 8z');
  stroke(context, streak, INK, 2);
  fill(context, streak, GOLD);
});

export const SPARK: Picture = picture('spark', 22, (context) => {
  const spark = new Path2D('M0-9q1.5 7.5 9 9q-7.5 1.5-9 9q-1.5-7.5-9-9q7.5-1.5 9-9z');
  stroke(context, spark, INK, 1.6);
  fill(context, spark, GOLD);
});

/** Darkens the ground around a hex. It is painted small, since stretching only softens it. */
export const GLOOM: Picture = picture('gloom', 128, (context) => {
  const shade = context.createRadialGradient(0, 0, 0, 0, 0, 64);
  shade.addColorStop(0.07, 'rgb(14 10 6 / 0)');
  shade.addColorStop(0.11, 'rgb(14 10 6 / 0.62)');
  shade.addColorStop(0.4, 'rgb(14 10 6 / 0.55)');
  shade.addColorStop(1, 'rgb(14 10 6 / 0)');
  context.fillStyle = shade;
  context.fillRect(-64, -64, 128, 128);
});

export const diePicture = (roll: number): Picture =>
  picture(`die ${roll}`, 40, (context) => drawDie(context, roll, ORIGIN));

export const enlarged = (small: Picture, size: number): Picture => ({
  key: `${small.key} ×${size}`,
  width: small.width * size,
  height: small.height * size,
  draw: (context) => drawAt(context, small, ORIGIN, size),
});

/** A few words on a dark plate, after the die that decided them if there was one. */
export function captionPicture(text: string, roll?: number): Picture {
  const dieWidth = roll === undefined ? 0 : 36;
  const textWidth = text.length * 11 + 4;
  const width = dieWidth + textWidth + 16;
  return {
    key: `caption ${roll} ${text}`,
    width: width + 6,
    height: 48,
    draw(context) {
      const half = roll === undefined ? 16 : 21;
      const plate = roundedBox(-width / 2, -half, width, 2 * half, 10);
      fill(context, plate, INK);
      stroke(context, plate, CREAM, 1.6);
      if (roll !== undefined) drawDie(context, roll, { x: 21 - width / 2, y: 0 });
      write(context, text, { x: dieWidth / 2, y: 0, size: 25, colour: GOLD, width: textWidth });
    },
  };
}
