import { fill, roundedBox, stroke, write } from '../board/canvas.ts';
import type { Picture } from '../board/scene.ts';
import type { Side } from '../core/sides.ts';
import type { Point } from '../hex/layout.ts';
import { box, disc } from './drawing.ts';
import { CREAM, INK, SHADOW, type Livery } from './palette.ts';

export const picture = (key: string, size: number, draw: Picture['draw']): Picture => ({
  key,
  width: size,
  height: size,
  draw,
});

/** Rust's counters are square, Cobalt's are domed, and those of no side have their corners cut. */
export function shapeOf(side: Side | null, half: number): Path2D {
  if (side === 'rust') return new Path2D(box(-half, -half, 2 * half, 2 * half, 3));
  if (side === 'cobalt')
    return roundedBox(-half, -half, 2 * half, 2 * half, [half * 0.92, half * 0.92, 6, 6]);
  const cut = half * 0.4;
  return new Path2D(`M${-half} ${half}V${cut - half}l${cut} ${-cut}H${half - cut}l${cut} ${cut}V${half}z`);
}

export function castShadow(context: CanvasRenderingContext2D, shape: Path2D): void {
  context.translate(1.4, 2.2);
  fill(context, shape, SHADOW);
  context.translate(-1.4, -2.2);
}

/** A cardboard counter, with a band for lettering below `bandTop`. `decorate` paints on its face. */
export function drawCard(
  context: CanvasRenderingContext2D,
  shape: Path2D,
  livery: Livery,
  bandTop: number,
  decorate?: () => void,
): void {
  castShadow(context, shape);
  fill(context, shape, livery.face);
  context.save();
  context.clip(shape);
  const sheen = context.createLinearGradient(0, -30, 0, bandTop);
  sheen.addColorStop(0, 'rgb(255 255 255 / 0.24)');
  sheen.addColorStop(1, 'rgb(255 255 255 / 0)');
  context.fillStyle = sheen;
  context.fill(shape);
  context.fillStyle = livery.band;
  context.fillRect(-40, bandTop, 80, 40);
  decorate?.();
  stroke(context, shape, livery.edge, 2.4);
  context.restore();
  stroke(context, shape, livery.outline, 0.9);
}

const BADGE_RADIUS = 9;

/** A small disc with a figure or letter on it. */
export function drawBadge(
  context: CanvasRenderingContext2D,
  at: Point,
  text: string,
  face = CREAM,
  ink = INK,
): void {
  const shape = new Path2D(disc(at.x, at.y, BADGE_RADIUS));
  fill(context, shape, face);
  stroke(context, shape, ink, 1.3);
  write(context, text, { ...at, size: 16, colour: ink, width: 14 });
}

/** A badge with an icon, given as an SVG path about the origin. */
export function drawIconBadge(
  context: CanvasRenderingContext2D,
  at: Point,
  icon: string,
  face: string,
  ink: string,
): void {
  drawBadge(context, at, '', face, ink);
  context.translate(at.x, at.y);
  stroke(context, new Path2D(icon), ink, 2.1);
  context.translate(-at.x, -at.y);
}
