import { useCallback, useState, type ReactElement } from 'react';
import { contextOn } from '../../board/canvas.ts';
import { whenFontArrives } from '../../board/fonts.ts';
import type { Picture } from '../../board/scene.ts';
import { Painting } from './Painting.tsx';

interface CounterProps {
  readonly picture: Picture;
  /** Its width and height, in pixels. */
  readonly size: number;
}

const MOST_STAMPS = 200;
const stamps = new Map<string, HTMLCanvasElement>();
whenFontArrives(() => stamps.clear());

/** Painted off the page and kept: lettering on a canvas that is in the page makes the browser work out every style first. */
function stampOf(picture: Picture, pixels: number): HTMLCanvasElement {
  const key = `${pixels} ${picture.key}`;
  let stamp = stamps.get(key);
  if (!stamp) {
    if (stamps.size >= MOST_STAMPS) stamps.clear();
    stamps.set(key, (stamp = document.createElement('canvas')));
    const side = Math.max(picture.width, picture.height);
    picture.draw(contextOn(stamp, { x: -side / 2, y: -side / 2, width: side, height: side }, pixels / side));
  }
  return stamp;
}

/** A picture from the map, for a panel. It is decoration: say in words what it shows. */
export function Counter({ picture, size }: CounterProps): ReactElement {
  // Callers make their pictures anew on each render; only a new key is worth painting.
  const [shown, setShown] = useState(picture);
  if (shown.key !== picture.key) setShown(picture);
  const paint = useCallback(
    (canvas: HTMLCanvasElement) => {
      const stamp = stampOf(shown, Math.round(size * devicePixelRatio));
      canvas.width = canvas.height = stamp.width;
      canvas.getContext('2d')?.drawImage(stamp, 0, 0);
    },
    [shown, size],
  );
  return <Painting paint={paint} width={size} height={size} />;
}
