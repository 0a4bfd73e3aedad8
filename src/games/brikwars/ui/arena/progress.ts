import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { persistedStore } from '../../../../store/settings.ts';
import type { Tally } from '../../ai/simulate/report.ts';
import type { Army } from '../../rules/design/army.ts';

/** By a champion's id. `finished` is the word that a restored backup never takes back. */
export const useBeaten = persistedStore<Partial<Record<string, { finished: boolean }>>>(
  'salvage-wars/brikwars-arena',
  {},
);

/** A whole run of fights, with the two armies as they then were. */
export interface Run {
  readonly entrant: Army;
  readonly opponent: Army;
  readonly tally: Tally;
}

const MOST_RUNS = 6;

/** The runs against each opponent, newest first. They last while the tab does, so a fight can be watched between two. */
export const useRuns: UseBoundStore<StoreApi<Partial<Record<string, readonly Run[]>>>> = create(() => ({}));

export const keepRun = (opponent: string, run: Run): void =>
  useRuns.setState((runs) => ({ [opponent]: [run, ...(runs[opponent] ?? [])].slice(0, MOST_RUNS) }));
