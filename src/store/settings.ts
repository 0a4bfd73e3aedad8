import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { onPreferenceChanged, readPreference, writePreference } from '../storage/preferences.ts';

/**
 * A store that is kept in localStorage and shared by all tabs. A tab writes only the fields that it has changed.
 * A backup holds it too, if `key` begins with `PREFERENCE_PREFIX`.
 */
export function persistedStore<T extends object>(key: string, defaults: T): UseBoundStore<StoreApi<T>> {
  const read = (): T => ({ ...defaults, ...readPreference(key).state });
  const store = create<T>()(read);
  let reading = false;
  onPreferenceChanged(key, () => {
    reading = true;
    store.setState(read(), true);
    reading = false;
  });
  store.subscribe((state, before) => {
    if (reading) return;
    const [now, old] = [new Map(Object.entries(state)), new Map(Object.entries(before))];
    const changed = Object.keys({ ...before, ...state }).filter((field) => now.get(field) !== old.get(field));
    writePreference(key, {
      state: Object.fromEntries(changed.map((field) => [field, now.get(field)])),
      changedAt: Object.fromEntries(changed.map((field) => [field, Date.now()])),
    });
  });
  return store;
}

interface Settings {
  theme: 'system' | 'light' | 'dark';
  motion: 'system' | 'full' | 'reduced';
  /** The camera follows moves and battles. */
  camera: boolean;
  muted: boolean;
}

export const useSettings = persistedStore<Settings>('salvage-wars/settings', {
  theme: 'system',
  motion: 'system',
  camera: true,
  muted: false,
});
