import { useMemo, useSyncExternalStore } from 'react';

/** The address after `#`, so that the site works from any sub-path: `#/replay/ID?at=12`. */
export interface Address {
  readonly screen: string;
  readonly path: readonly string[];
  readonly query: URLSearchParams;
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export function parseRoute(hash: string): Address {
  const [address = '', query] = hash.replace(/^#\/?/, '').split('?');
  const [screen = '', ...path] = address.split('/').map(decode);
  return { screen, path, query: new URLSearchParams(query) };
}

function subscribe(changed: () => void): () => void {
  addEventListener('hashchange', changed);
  return () => removeEventListener('hashchange', changed);
}

export function useRoute(): Address {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  return useMemo(() => parseRoute(hash), [hash]);
}

/** `address` is one of `PATHS`. With `replace`, the Back button skips the present address. */
export function navigate(address: string, { replace = false }: { replace?: boolean } = {}): void {
  if (replace) location.replace(address);
  else location.hash = address;
}
