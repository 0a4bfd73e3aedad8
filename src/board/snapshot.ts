import { contextOn, drawAt } from './canvas.ts';
import { pieceFigures } from './figures.ts';
import { grown } from './geometry.ts';
import type { Scene } from './scene.ts';
import { slotsOf } from './slots.ts';

const MARGIN = 16;
const MOST_SCALE = 2;
/** The longest side that every browser can hold in a canvas. */
const MOST_PIXELS = 4000;

/** The whole map with its pieces. */
export function pngOf({ ground, pieces }: Scene): Promise<Blob> {
  const canvas = document.createElement('canvas');
  const area = grown(ground.bounds, MARGIN);
  const scale = Math.min(MOST_PIXELS / Math.max(area.width, area.height), MOST_SCALE);
  const context = contextOn(canvas, area, scale);
  ground.paint(context, area, scale);
  for (const figure of pieceFigures(slotsOf(pieces))) drawAt(context, figure.picture, figure, figure.scale);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error('The browser could not make the picture.')),
    ),
  );
}
