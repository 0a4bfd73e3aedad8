import { create } from 'zustand';

/** `ready`: a newer version is downloaded, and waits. Left alone, it takes over once every tab is closed. */
export const useUpdates = create<{ ready: boolean }>()(() => ({ ready: false }));

/** Every tab of this copy of the site holds a share of this lock, so that each can count the others. */
const tabLock = (): string => `salvage-wars/open:${new URL('.', location.href).pathname}`;

let registration: ServiceWorkerRegistration | undefined;

function watch(worker: ServiceWorker | null): void {
  const look = (): void => useUpdates.setState({ ready: !!registration?.waiting && !!registration.active });
  worker?.addEventListener('statechange', look);
  look();
}

async function register(): Promise<void> {
  // Without a worker, as in some private windows, the game still runs while it is online.
  registration = await navigator.serviceWorker.register('./sw.js').catch(() => undefined);
  if (!registration) return;
  registration.addEventListener('updatefound', () => watch(registration?.installing ?? null));
  watch(registration.installing);
  watch(registration.waiting);
}

/** Keeps the whole site for offline use, once the page itself has loaded. */
export function keepOffline(): void {
  if (!('serviceWorker' in navigator) || !('locks' in navigator)) return;
  navigator.locks.request(tabLock(), { mode: 'shared' }, () => new Promise(() => {})).catch(() => {});
  addEventListener('load', () => void register(), { once: true });
}

/** Being offline is no fault here. */
export const lookForUpdate = (): void => void registration?.update().catch(() => {});

/**
 * Reloads into the new version. That deletes the old one's files, which another tab may yet need to load,
 * so with one open it does nothing and gives false.
 */
export async function applyUpdate(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  if (held.filter(({ name }) => name === tabLock()).length > 1) return false;
  const worker = registration?.waiting;
  if (!worker) location.reload();
  worker?.addEventListener('statechange', () => worker.state === 'activated' && location.reload());
  worker?.postMessage({ type: 'SKIP_WAITING' });
  return true;
}

/** For a page that the server finds too old: it downloads the new version, and then does as `applyUpdate`. */
export async function fetchUpdate(): Promise<boolean> {
  await registration?.update().catch(() => {});
  const worker = registration?.installing;
  if (worker) await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  if (registration?.waiting) return applyUpdate();
  location.reload();
  return true;
}
