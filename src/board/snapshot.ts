import { contextOn, drawAt } from './canvas.ts';
import { grown } from './geometry.ts';
import type { Scene } from './scene.ts';
import { slotsOf } from './slots.ts';

const MARGIN = 16;
const MOST_SCALE = 2;

/** Paints the whole map with its pieces, as large as fits in `width` by `height` pixels. */
export function paintWhole(
  canvas: HTMLCanvasElement,
  { ground, pieces }: Pick<Scene, 'ground' | 'pieces'>,
  width: number,
  height: number,
): void {
  const map = grown(ground.bounds, MARGIN);
  const scale = Math.min(width / map.width, height / map.height, MOST_SCALE);
  const context = contextOn(canvas, map, scale);
  ground.paint(context, map, scale);
  for (const slot of slotsOf(pieces)) drawAt(context, slot.piece.picture, slot, slot.scale);
}

/** The longest side that every browser can hold in a canvas. */
const MOST_PIXELS = 4000;

export function pngOf(scene: Scene): Promise<Blob> {
  const canvas = document.createElement('canvas');
  paintWhole(canvas, scene, MOST_PIXELS, MOST_PIXELS);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error('The browser could not make the picture.')),
    ),
  );
}
