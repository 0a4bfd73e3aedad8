import { useEffect, useRef, type ReactElement } from 'react';
import { paintTitle } from '../../art/title-art.ts';
import '../../../../ui/map/pictures.css';

/** The title screen's picture. It fills its parent, and is twice as wide as high if that has no height. */
export function TitleArt(): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current;
    if (!element) return undefined;
    const sizes = new ResizeObserver(() => {
      const { clientWidth, clientHeight } = element;
      if (clientWidth > 0 && clientHeight > 0)
        paintTitle(element, clientWidth, clientHeight, devicePixelRatio);
    });
    sizes.observe(element);
    return () => sizes.disconnect();
  }, []);
  return (
    <div className="title-art" aria-hidden="true">
      <canvas ref={canvas} />
    </div>
  );
}
