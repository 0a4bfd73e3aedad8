import { drawAt } from '../board/canvas.ts';
import { grown } from '../board/geometry.ts';
import { slotsOf } from '../board/slots.ts';
import { piecesOf, type PiecesShown } from '../games/salvage-wars/art/pieces.ts';
import { groundOf } from './ground.ts';
import type { Theme } from './palette.ts';

/** Counters are drawn larger than life, or they would be specks. */
const ENLARGED = 1.5;

/** Fits the whole position in the middle of a canvas, whose size it leaves as it is. */
export function paintThumbnail(canvas: HTMLCanvasElement, position: PiecesShown, theme: Theme): void {
  const context = canvas.getContext('2d');
  if (!context) return;
  const ground = groundOf(position.scenario.map, theme);
  const area = grown(ground.bounds, 16);
  const scale = Math.min(canvas.width / area.width, canvas.height / area.height);
  context.reset();
  context.translate(canvas.width / 2, canvas.height / 2);
  context.scale(scale, scale);
  context.translate(-area.x - area.width / 2, -area.y - area.height / 2);
  context.textAlign = 'center';
  ground.paint(context, area, scale);
  for (const slot of slotsOf(piecesOf(position)))
    drawAt(context, slot.piece.picture, slot, slot.scale * ENLARGED);
}
