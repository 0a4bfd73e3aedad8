import { isObject } from '../core/data.ts';
import { parseRow } from './layout.ts';

/** Every key of ours in localStorage begins with this, and a backup takes them all. */
export const PREFERENCE_PREFIX = 'salvage-wars/';

/** What one key of localStorage holds: fields that are written, and restored, one by one. */
export interface Preference {
  readonly state: Readonly<Record<string, unknown>>;
  /** When each field was last written. The first release kept no times. */
  readonly changedAt: Readonly<Record<string, unknown>>;
}

export function toPreference(data: unknown): Preference {
  const { state, changedAt } = isObject(data) ? data : {};
  return { state: isObject(state) ? state : {}, changedAt: isObject(changedAt) ? changedAt : {} };
}

/** Runs one use of localStorage, which may be blocked or full. */
function quietly<T>(task: (storage: Storage) => T): T | null {
  try {
    return task(localStorage);
  } catch {
    return null;
  }
}

export const readPreference = (key: string): Preference =>
  toPreference(parseRow(quietly((storage) => storage.getItem(key)) ?? undefined));

export const preferenceKeys = (): string[] =>
  quietly((storage) => Object.keys(storage).filter((key) => key.startsWith(PREFERENCE_PREFIX))) ?? [];

/** Writes these fields over those stored now, whichever tab stored them. False if the browser refuses. */
export function writePreference(key: string, change: Preference): boolean {
  const stored = readPreference(key);
  const state = { ...stored.state, ...change.state };
  const changedAt = { ...stored.changedAt, ...change.changedAt };
  return (
    quietly((storage) => storage.setItem(key, JSON.stringify({ state, version: 1, changedAt }))) !== null
  );
}

const listeners = new Set<(key: string) => void>();

/** Tells this tab of a change that its stores did not make. */
export const announcePreference = (key: string): void => listeners.forEach((listener) => listener(key));

globalThis.addEventListener?.('storage', ({ key }) => key !== null && announcePreference(key));

/** Hears of another tab's changes to a key, and of a restored backup's. */
export function onPreferenceChanged(key: string, listener: () => void): void {
  listeners.add((changed) => changed === key && listener());
}
