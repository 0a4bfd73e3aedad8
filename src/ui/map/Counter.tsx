import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { contextOn } from '../../board/canvas.ts';
import { whenFontArrives } from '../../board/fonts.ts';
import type { Picture } from '../../board/scene.ts';

interface CounterProps {
  readonly picture: Picture;
  /** Its width and height, in pixels. */
  readonly size: number;
}

const MOST_SPARE = 200;
/** Painted canvases that are not in the page now, by size and picture. */
const spare = new Map<string, HTMLCanvasElement>();
whenFontArrives(() => spare.clear());

/** It is painted before it joins the page: drawing on a canvas that is in the page makes the browser work out every style first. */
function stampOf(picture: Picture, pixels: number): HTMLCanvasElement {
  const stamp = document.createElement('canvas');
  const side = Math.max(picture.width, picture.height);
  picture.draw(contextOn(stamp, { x: -side / 2, y: -side / 2, width: side, height: side }, pixels / side));
  stamp.style.cssText = 'display: block; width: 100%; height: 100%';
  return stamp;
}

/** A picture from the map, for a panel. It is decoration: say in words what it shows. */
export function Counter({ picture, size }: CounterProps): ReactElement {
  // Callers make their pictures anew on each render; only a new key is worth painting.
  const [shown, setShown] = useState(picture);
  if (shown.key !== picture.key) setShown(picture);
  const frame = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const pixels = Math.round(size * devicePixelRatio);
    const key = `${pixels} ${shown.key}`;
    let stamp = spare.get(key) ?? stampOf(shown, pixels);
    spare.delete(key);
    frame.current?.replaceChildren(stamp);
    const cancel = whenFontArrives(() => frame.current?.replaceChildren((stamp = stampOf(shown, pixels))));
    return () => {
      cancel();
      stamp.remove();
      if (spare.size >= MOST_SPARE) spare.clear();
      spare.set(key, stamp);
    };
  }, [shown, size]);
  return (
    <span
      ref={frame}
      style={{ display: 'inline-block', width: size, height: size, flex: 'none', verticalAlign: 'middle' }}
      aria-hidden="true"
    />
  );
}
