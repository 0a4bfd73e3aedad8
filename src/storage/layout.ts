import type { DBSchema } from 'idb';
import type { SalvageRecord } from '../games/salvage-wars/files/record.ts';
import type { PublicState } from '../games/salvage-wars/rules/state.ts';
import type { GameDetails } from '../match/record.ts';

/** The public facts that a list of games shows. */
export type Preview = Pick<
  PublicState,
  'turn' | 'phase' | 'side' | 'outcome' | 'units' | 'complexes' | 'sites' | 'debris' | 'missiles'
>;

/** All that a save rewrites, apart from the entries that changed. */
export interface Header {
  /** Differs after every write, so that a tab can tell whether another has been here. */
  readonly stamp: string;
  readonly savedAt: number;
  /** How many entries there are. */
  readonly length: number;
  readonly details: GameDetails;
  readonly glance: Preview;
}

/** The part of a record that never changes. */
export type Start = Omit<SalvageRecord, keyof GameDetails | 'entries'>;

/** Players' browsers hold this layout, so it must stay readable for good. Rows are JSON text, by the game's id. */
export interface Layout extends DBSchema {
  headers: { key: string; value: string };
  starts: { key: string; value: string };
  entries: { key: [id: string, index: number]; value: string };
  /** When the player deleted a game. This tells a deletion from storage that the browser has cleared. */
  deletions: { key: string; value: number };
}

export const DATABASE = 'salvage-wars/games';
export const LAYOUT_VERSION = 1;
export const STORES = ['headers', 'starts', 'entries', 'deletions'] as const;

/** One game as it is stored, sound or not. */
export interface Rows {
  readonly header: string | undefined;
  readonly start: string | undefined;
  readonly entries: readonly string[];
}

export const entriesOf = (id: string, from = 0): IDBKeyRange => IDBKeyRange.bound([id, from], [id, Infinity]);

export function startOf({ format, version, scenario, seed, opening }: SalvageRecord): Start {
  return { format, version, scenario, seed, opening };
}

export function glanceAt(state: PublicState): Preview {
  const { turn, phase, side, outcome, units, complexes, sites, debris, missiles } = state;
  return { turn, phase, side, outcome, units, complexes, sites, debris, missiles };
}

/** A row's fields, or null if it is not even JSON. A damaged row may lack any of them. */
export function fieldsOf<T>(row: string | undefined): Partial<T> | null {
  try {
    const value: unknown = JSON.parse(row ?? '');
    return typeof value === 'object' ? value : null;
  } catch {
    return null;
  }
}

export function newId(): string {
  const digits = Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => (byte % 36).toString(36));
  return digits.join('');
}
