import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { paintThumbnail } from '../../art/thumbnail.ts';
import type { Scenario } from '../../games/salvage-wars/rules/scenario.ts';
import type { Preview } from '../../storage/layout.ts';
import { useTheme } from '../appearance.ts';

/** A game's map, painted once it is in sight, and again only when the position changes. */
export function Thumbnail({ scenario, glance }: { scenario: Scenario; glance: Preview }): ReactNode {
  const ref = useRef<HTMLCanvasElement>(null);
  const theme = useTheme();
  const position = JSON.stringify(glance);
  const paint = useEffectEvent((canvas: HTMLCanvasElement) => {
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    try {
      paintThumbnail(canvas, { ...glance, scenario }, theme);
    } catch {
      // A game may be sound although its picture is not: it stays in the list without one.
    }
  });
  useEffect(() => {
    const canvas = ref.current;
    if (!canvas) return undefined;
    const watcher = new IntersectionObserver((sightings) => {
      if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      paint(canvas);
    });
    watcher.observe(canvas);
    return () => watcher.disconnect();
  }, [position, theme]);
  return <canvas ref={ref} className="thumbnail" aria-hidden="true" />;
}
