import { fill, stroke } from '../board/canvas.ts';
import type { Livery } from './palette.ts';

/** An SVG path and its paint. `line` and `rod` are strokes, `ink` and `glint` have no outline. */
export type Part = readonly ['hull' | 'trim' | 'dark' | 'eye' | 'ink' | 'glint' | 'line' | 'rod', string];

export const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

export function box(x: number, y: number, width: number, height: number, r = 1): string {
  const [across, down] = [width - 2 * r, height - 2 * r];
  const corner = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`;
  return `M${x + r} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

interface Finish {
  /** Of the outlines. */
  readonly weight?: number;
  /** Worth it only for a large drawing. */
  readonly shaded?: boolean;
}

/** A shadow along a part's lower edge, and a gleam along its upper one. */
function shade(context: CanvasRenderingContext2D, path: Path2D, colour: string): void {
  context.save();
  context.clip(path);
  fill(context, path, 'rgb(50 10 50 / 0.3)');
  context.translate(-1, -1.6);
  context.clip(path);
  fill(context, path, colour);
  fill(context, path, 'rgb(255 244 210 / 0.45)');
  context.translate(1.7, 2.7);
  fill(context, path, colour);
  context.restore();
}

export function drawParts(
  context: CanvasRenderingContext2D,
  parts: readonly Part[],
  livery: Livery,
  { weight = 1.1, shaded = false }: Finish = {},
): void {
  for (const [paint, outline] of parts) {
    const path = new Path2D(outline);
    if (paint === 'ink') fill(context, path, livery.outline);
    else if (paint === 'glint') fill(context, path, livery.hull);
    else if (paint === 'line') stroke(context, path, livery.outline, weight);
    else if (paint === 'rod') {
      stroke(context, path, livery.outline, 2 + 2 * weight);
      stroke(context, path, livery.hull, 2);
    } else {
      fill(context, path, livery[paint]);
      if (shaded && paint !== 'eye') shade(context, path, livery[paint]);
      stroke(context, path, livery.outline, weight);
    }
  }
}
