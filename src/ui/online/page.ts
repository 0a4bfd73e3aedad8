import { useEffect } from 'react';
import { serverOf } from '../../online/links.ts';
import { persistedStore } from '../../store/settings.ts';

/** The page's policy lets it call no server but its own. */
export const thisServer = (): string => serverOf(location.href);

/** The name that the player last gave. */
export const usePlayerName = persistedStore<{ name: string }>('salvage-wars/online-name', { name: '' });

/** Puts words before the site's name in the tab's title, while they are not empty. */
export function useTitle(words: string): void {
  useEffect(() => {
    if (!words) return undefined;
    const site = document.title;
    document.title = `${words} · ${site}`;
    return () => void (document.title = site);
  }, [words]);
}

/** Calls `changed` now, and whenever the tab is shown or hidden or the network returns. The function returned ends that. */
export function watchSight(changed: (inSight: boolean) => void): () => void {
  const listening = new AbortController();
  const tell = (): void => changed(!document.hidden);
  document.addEventListener('visibilitychange', tell, { signal: listening.signal });
  addEventListener('online', tell, { signal: listening.signal });
  tell();
  return () => listening.abort();
}
