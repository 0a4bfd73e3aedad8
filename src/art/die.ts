import { fill, roundedBox, stroke } from '../board/canvas.ts';
import type { Point } from '../hex/layout.ts';
import { disc } from './drawing.ts';
import { CREAM, INK } from './palette.ts';
import { castShadow } from './token.ts';

/** The pips of a face 32 wide about the origin, as an SVG path. */
export function pipsOf(value: number): string {
  const pair = (x: number, y: number): string => disc(x, y, 3.2) + disc(-x, -y, 3.2);
  return [
    value % 2 === 1 ? disc(0, 0, value === 1 ? 4.2 : 3.2) : '',
    value >= 2 ? pair(8, -8) : '',
    value >= 4 ? pair(8, 8) : '',
    value >= 6 ? pair(8, 0) : '',
  ].join('');
}

export function drawDie(context: CanvasRenderingContext2D, value: number, { x, y }: Point): void {
  const face = roundedBox(-16, -16, 32, 32, 7);
  context.translate(x, y);
  castShadow(context, face);
  fill(context, face, CREAM);
  stroke(context, face, INK, 1.6);
  fill(context, new Path2D(pipsOf(value)), INK);
  context.translate(-x, -y);
}
