import { useCallback, useSyncExternalStore } from 'react';
import { useSettings } from '../store/settings.ts';

/** A phone, upright or on its side, has room for only one panel at a time. The style sheets give the same figures in pixels. */
export const PHONE = '(max-width: 47.5rem), (max-height: 32.5rem)';

const lists = new Map<string, MediaQueryList>();

export function useMedia(query: string): boolean {
  // Every render asks, and the browser would parse the query each time.
  const list = lists.get(query) ?? matchMedia(query);
  lists.set(query, list);
  const subscribe = useCallback(
    (changed: () => void) => {
      list.addEventListener('change', changed);
      return () => list.removeEventListener('change', changed);
    },
    [list],
  );
  return useSyncExternalStore(subscribe, () => list.matches);
}

export function useTheme(): 'light' | 'dark' {
  const theme = useSettings((settings) => settings.theme);
  const dark = useMedia('(prefers-color-scheme: dark)');
  if (theme === 'light' || theme === 'dark') return theme;
  return dark ? 'dark' : 'light';
}

export function useReducedMotion(): boolean {
  const motion = useSettings((settings) => settings.motion);
  const reduced = useMedia('(prefers-reduced-motion: reduce)');
  return motion === 'reduced' || (motion !== 'full' && reduced);
}
