import type { Box, Point } from '../hex/layout.ts';
import type { Picture } from './scene.ts';

export const displayFont = (size: number): string =>
  `600 ${size}px "Barlow Condensed", "Arial Narrow", sans-serif`;

/** Wipes a canvas, and sets it up so that drawing in map units shows `area` at `scale`. */
export function contextOn(canvas: HTMLCanvasElement, area: Box, scale: number): CanvasRenderingContext2D {
  const height = Math.max(1, Math.round(area.height * scale));
  canvas.width = Math.max(1, Math.round(area.width * scale));
  if (canvas.height !== height) canvas.height = height;
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser has no memory left to draw the map with.');
  context.setTransform(scale, 0, 0, scale, -area.x * scale, -area.y * scale);
  context.lineJoin = 'round';
  context.lineCap = 'round';
  context.textAlign = 'center';
  return context;
}

export function drawAt(context: CanvasRenderingContext2D, picture: Picture, at: Point, scale = 1): void {
  context.save();
  context.translate(at.x, at.y);
  context.scale(scale, scale);
  picture.draw(context);
  context.restore();
}

export function fill(context: CanvasRenderingContext2D, path: Path2D, colour: string): void {
  context.fillStyle = colour;
  context.fill(path);
}

export function stroke(context: CanvasRenderingContext2D, path: Path2D, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(path);
}

export function addLine(path: CanvasPath, from: Point, to: Point): void {
  path.moveTo(from.x, from.y);
  path.lineTo(to.x, to.y);
}

export function addDisc(path: CanvasPath, { x, y }: Point, radius: number): void {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, 2 * Math.PI);
}

export function roundedBox(
  x: number,
  y: number,
  width: number,
  height: number,
  radii: number | number[],
): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radii);
  return path;
}

interface Lettering extends Point {
  readonly size: number;
  readonly colour: string;
  readonly halo?: string;
  /** Longer text is squeezed. */
  readonly width?: number;
}

/** Writes capitals and figures centred on a point. */
export function write(context: CanvasRenderingContext2D, text: string, style: Lettering): void {
  const baseline = style.y + style.size * 0.35;
  context.font = displayFont(style.size);
  if (style.halo) {
    context.strokeStyle = style.halo;
    context.lineWidth = style.size * 0.24;
    context.strokeText(text, style.x, baseline, style.width);
  }
  context.fillStyle = style.colour;
  context.fillText(text, style.x, baseline, style.width);
}
