import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { whenFontArrives } from '../../board/fonts.ts';

interface PaintingProps {
  /** Painted again whenever this is another function. */
  readonly paint: (canvas: HTMLCanvasElement) => void;
  /** In CSS pixels. */
  readonly width?: number;
  readonly height?: number;
}

/** A decorative canvas, painted again when the fonts arrive. */
export function Painting({ paint, width, height }: PaintingProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const repaint = (): void => {
      if (canvas.current) paint(canvas.current);
    };
    repaint();
    return whenFontArrives(repaint);
  }, [paint]);
  return (
    <canvas
      ref={canvas}
      style={{ width, height, flex: 'none', verticalAlign: 'middle' }}
      aria-hidden="true"
    />
  );
}
