import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Ruleset } from '../games/salvage-wars/rules/ruleset.ts';
import type { Scenario } from '../games/salvage-wars/rules/scenario.ts';
import type { HexMap } from '../hex/map.ts';
import { PATIENCE_MS, within } from './database.ts';
import { askToPersist } from './games.ts';
import { designIn, entryOf, isSound, remainsOf, type Design, type Draft } from './workshop-entry.ts';

interface Workshop extends DBSchema {
  designs: { key: string; value: unknown };
  /** Apart from the designs, so that an edit does not write megabytes again. */
  scans: { key: string; value: Blob };
}

/** A draft as one tab last read or wrote it. Revision 0 has never been stored. */
export interface Held {
  readonly key: string;
  readonly revision: number;
  readonly draft: Draft;
}

export type Listed =
  | {
      readonly key: string;
      readonly design: Design;
      readonly faults: number;
      readonly savedAt: number | null;
    }
  | { readonly key: string; readonly design: null; readonly remains: string };

type Saving =
  | { readonly outcome: 'saved'; readonly revision: number }
  | { readonly outcome: 'changed-elsewhere' | 'full' | 'blocked' };

/** What the browser would not store. It stays on offer for as long as this tab is open. */
const unsaved = new Map<string, Held>();

/** The key and revision with which each scan is known to be stored. */
const storedScans = new WeakMap<Blob, string>();

async function connected<T>(task: (database: IDBPDatabase<Workshop>) => Promise<T>): Promise<T> {
  const database = await openDB<Workshop>('salvage-wars/workshop', 1, {
    upgrade(fresh) {
      fresh.createObjectStore('designs');
      fresh.createObjectStore('scans');
    },
  });
  try {
    return await task(database);
  } finally {
    database.close();
  }
}

/** Each use has its own connection, so none is left to go stale or to block an upgrade. */
const withDatabase: typeof connected = (task) => within(PATIENCE_MS, connected(task));

globalThis.addEventListener?.('beforeunload', (event) => {
  if (unsaved.size > 0) event.preventDefault();
});

export const isUnsavedWork = (key: string): boolean => unsaved.has(key);

/** Never writes over a revision that this tab has not seen. */
export async function saveWork(held: Held): Promise<Saving> {
  const { key, revision, draft } = held;
  const image = draft.scan?.image;
  askToPersist();
  try {
    const saving = await withDatabase(async (database): Promise<Saving> => {
      const transaction = database.transaction(['designs', 'scans'], 'readwrite');
      const [designs, scans] = [transaction.objectStore('designs'), transaction.objectStore('scans')];
      const write = async (): Promise<Saving> => {
        const stored = await designs.get(key);
        if (stored !== undefined && (!isSound(stored) || stored.revision !== revision))
          return { outcome: 'changed-elsewhere' };
        const known = image && storedScans.get(image) === `${key} ${revision}` && stored !== undefined;
        if (!known) await (image ? scans.put(image, key) : scans.delete(key));
        await designs.put(entryOf(draft, revision + 1), key);
        return { outcome: 'saved', revision: revision + 1 };
      };
      return (await Promise.all([write(), transaction.done]))[0];
    });
    if (image && saving.outcome === 'saved') storedScans.set(image, `${key} ${saving.revision}`);
    unsaved.delete(key);
    return saving;
  } catch (fault) {
    unsaved.set(key, held);
    return { outcome: fault instanceof Error && fault.name === 'QuotaExceededError' ? 'full' : 'blocked' };
  }
}

/** Null if it is gone, damaged or out of reach. */
export async function loadWork(key: string): Promise<Held | null> {
  const read = async (database: IDBPDatabase<Workshop>): Promise<Held | null> => {
    const { store } = database.transaction('designs');
    const [stored, image] = await Promise.all([store.get(key), database.get('scans', key).catch(() => null)]);
    if (!isSound(stored)) return null;
    const { revision, faults, placement } = stored;
    const scan = placement && image instanceof Blob ? { ...placement, image } : null;
    if (scan) storedScans.set(scan.image, `${key} ${revision}`);
    return { key, revision, draft: { design: designIn(stored), scan, faults } };
  };
  return unsaved.get(key) ?? withDatabase(read).catch(() => null);
}

/** False if the browser would not let it go, and then this tab keeps its unsaved changes too. */
export async function deleteWork(key: string): Promise<boolean> {
  const gone = await withDatabase(async (database) => {
    await database.delete('designs', key);
    await database.delete('scans', key);
    return true;
  }).catch(() => unsaved.get(key)?.revision === 0);
  if (gone) unsaved.delete(key);
  return gone;
}

function listed(key: string, stored: unknown): Listed {
  if (!isSound(stored)) return { key, design: null, remains: remainsOf(stored) };
  return { key, design: designIn(stored), faults: stored.faults, savedAt: stored.savedAt };
}

const recency = (item: Listed): number => (item.design ? (item.savedAt ?? Number.MAX_SAFE_INTEGER) : 0);

/** Newest first. `savedAt` is null for what only this tab holds. Never rejects. */
export async function listWork(): Promise<{ items: Listed[]; blocked: boolean }> {
  const stored = await withDatabase(async (database) => {
    const { store } = database.transaction('designs');
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return keys.map((key, n) => listed(key, values[n]));
  }).catch(() => null);
  const items: Listed[] = [
    ...[...unsaved.values()].map(({ key, draft: { design, faults } }) => ({
      key,
      design,
      faults,
      savedAt: null,
    })),
    ...(stored ?? []).filter(({ key }) => !unsaved.has(key)),
  ];
  return { items: items.sort((one, other) => recency(other) - recency(one)), blocked: stored === null };
}

export interface PlayableWork {
  readonly scenarios: { key: string; value: Scenario }[];
  readonly maps: { key: string; value: HexMap }[];
  readonly rulesets: { key: string; value: Ruleset }[];
}

/** The player's own work that passed its checks, newest first. Never rejects. */
export async function playableWork(): Promise<PlayableWork> {
  const work: PlayableWork = { scenarios: [], maps: [], rulesets: [] };
  for (const item of (await listWork()).items) {
    if (!item.design || item.faults > 0) continue;
    const { key, design: value } = item;
    if (value.format === 'salvage-wars/scenario') work.scenarios.push({ key, value });
    else if (value.format === 'salvage-wars/map') work.maps.push({ key, value });
    else work.rulesets.push({ key, value });
  }
  return work;
}
