import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { paintThumbnail } from '../../art/thumbnail.ts';
import { loadFrom } from '../../core/catalog.ts';
import type { AnyScenario } from '../../core/rules.ts';
import { useApp } from '../app-context.ts';
import { useTheme } from '../appearance.ts';

interface Props {
  scenario: AnyScenario;
  preview: () => object | Promise<object>;
  /** The picture is painted again when this changes. */
  revision: unknown;
}

/** A game's map. Only once it is in sight is the game's screen loaded and the picture painted. */
export function Thumbnail({ scenario, preview, revision }: Props): ReactNode {
  const ref = useRef<HTMLCanvasElement>(null);
  const { screens } = useApp();
  const theme = useTheme();
  const paint = useEffectEvent(async (canvas: HTMLCanvasElement) => {
    const [screen, shown] = await Promise.all([loadFrom(screens, scenario.format), preview()]);
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    if (screen) paintThumbnail(canvas, screen.thumbnail(scenario, shown, theme));
  });
  useEffect(() => {
    const canvas = ref.current;
    if (!canvas) return undefined;
    const watcher = new IntersectionObserver((sightings) => {
      if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      // A game may be sound although its picture is not: it stays in the list without one.
      paint(canvas).catch(() => null);
    });
    watcher.observe(canvas);
    return () => watcher.disconnect();
  }, [revision, theme]);
  return <canvas ref={ref} className="thumbnail" aria-hidden="true" />;
}
