import { drawAt } from '../board/canvas.ts';
import { grown } from '../board/geometry.ts';
import type { Scene } from '../board/scene.ts';
import { slotsOf } from '../board/slots.ts';

export type ThumbnailScene = Pick<Scene, 'ground' | 'pieces'>;

/** Counters are drawn larger than life, or they would be specks. */
const ENLARGED = 1.5;

/** Fits the whole scene in the middle of a canvas, whose size it leaves as it is. */
export function paintThumbnail(canvas: HTMLCanvasElement, { ground, pieces }: ThumbnailScene): void {
  const context = canvas.getContext('2d');
  if (!context) return;
  const area = grown(ground.bounds, 16);
  const scale = Math.min(canvas.width / area.width, canvas.height / area.height);
  context.reset();
  context.translate(canvas.width / 2, canvas.height / 2);
  context.scale(scale, scale);
  context.translate(-area.x - area.width / 2, -area.y - area.height / 2);
  context.textAlign = 'center';
  ground.paint(context, area, scale);
  for (const slot of slotsOf(pieces)) drawAt(context, slot.piece.picture, slot, slot.scale * ENLARGED);
}
