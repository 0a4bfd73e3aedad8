import { create } from 'zustand';
import { persist, type PersistStorage, type StorageValue } from 'zustand/middleware';

interface Settings {
  theme: 'system' | 'light' | 'dark';
  motion: 'system' | 'full' | 'reduced';
  muted: boolean;
}

const DEFAULTS: Settings = { theme: 'system', motion: 'system', muted: false };

/** Runs one use of the browser's small storage, which may be blocked or full. What it holds is never worth an error. */
function quietly<T>(task: (storage: Storage) => T): T | null {
  try {
    return task(localStorage);
  } catch {
    return null;
  }
}

export function preferenceStorage<T>(): PersistStorage<T> {
  return {
    getItem: (key) =>
      quietly((storage) => JSON.parse(storage.getItem(key) ?? 'null') as StorageValue<T> | null),
    setItem: (key, value) => quietly((storage) => storage.setItem(key, JSON.stringify(value))),
    removeItem: (key) => quietly((storage) => storage.removeItem(key)),
  };
}

export const useSettings = create<Settings>()(
  persist(() => DEFAULTS, { name: 'salvage-wars/settings', version: 1, storage: preferenceStorage() }),
);
