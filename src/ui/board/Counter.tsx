import { useCallback, useState, type ReactElement } from 'react';
import { contextOn } from '../../board/canvas.ts';
import type { Picture } from '../../board/scene.ts';
import { Painting } from './Painting.tsx';

interface CounterProps {
  readonly picture: Picture;
  /** Its width and height, in pixels. */
  readonly size: number;
}

/** A picture from the map, for a panel. It is decoration: say in words what it shows. */
export function Counter({ picture, size }: CounterProps): ReactElement {
  // Callers make their pictures anew on each render; only a new key is worth painting.
  const [shown, setShown] = useState(picture);
  if (shown.key !== picture.key) setShown(picture);
  const paint = useCallback(
    (canvas: HTMLCanvasElement) => {
      const side = Math.max(shown.width, shown.height);
      const area = { x: -side / 2, y: -side / 2, width: side, height: side };
      shown.draw(contextOn(canvas, area, (size * devicePixelRatio) / side));
    },
    [shown, size],
  );
  return <Painting paint={paint} width={size} height={size} />;
}
