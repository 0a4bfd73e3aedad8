import { persistedStore } from '../settings.ts';

export const SEATS_KEY = 'salvage-wars/online-seats';

/** This browser's online seats, unchecked. It stands alone so that the home screen can look without loading online play. */
export const useKeptSeats = persistedStore<Record<string, unknown>>(SEATS_KEY, {});
