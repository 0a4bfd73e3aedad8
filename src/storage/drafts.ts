import type { Catalog } from '../core/catalog.ts';
import { isFull } from './database.ts';
import { draftDatabase, imageOf, readDraftRows } from './draft-database.ts';
import { askToPersist } from './persistence.ts';
import { unsavedList } from './unsaved.ts';
import {
  deletedAtOf,
  draftRow,
  hasFormat,
  isSound,
  remainsOf,
  upgradeContent,
  writtenContent,
  type Draft,
  type DraftContent,
} from './draft-entry.ts';

/** A draft as one tab last read or wrote it. Revision 0 has never been stored. */
export interface SavedDraft<Content extends DraftContent = DraftContent> {
  readonly key: string;
  readonly revision: number;
  readonly draft: Draft<Content>;
  /** Only `loadDraft` gives it, and only for a draft that is stored. */
  readonly savedAt?: number;
}

export interface ListedDraft<Content extends DraftContent = DraftContent> {
  readonly key: string;
  readonly content: Content;
  readonly errors: number;
  /** Null for what only this tab holds. */
  readonly savedAt: number | null;
}

/** It is damaged, or from a newer version. */
export interface DamagedDraft {
  readonly key: string;
  readonly remains: string;
}

export interface DraftList {
  /** The newest comes first. */
  readonly drafts: readonly ListedDraft[];
  readonly damaged: readonly DamagedDraft[];
  /** Storage could not be read, so only this tab's drafts are listed. */
  readonly blocked: boolean;
}

export type DraftSaveResult =
  | { readonly outcome: 'saved'; readonly revision: number }
  | { readonly outcome: 'changed-elsewhere' | 'full' | 'blocked' };

const unsaved = unsavedList<SavedDraft>();

/** The key and revision with which each picture is known to be stored. */
const storedScans = new WeakMap<Blob, string>();
const scanBytes = new WeakMap<Blob, ArrayBuffer>();

export const unsavedDraft = (key: string): SavedDraft | undefined => unsaved.get(key);

export const unsavedDrafts = (): SavedDraft[] => [...unsaved.values()];

/** Takes a draft off the unsaved list. */
export const dropUnsavedDraft = (key: string): boolean => unsaved.delete(key);

/** Hears of other tabs' saves, and of any draft that is deleted or restored. The function returned ends that. */
export const onDraftsChanged = (listener: (key: string) => void): (() => void) =>
  draftDatabase.changes.subscribe(listener);

async function write({ key, revision, draft }: SavedDraft, savedAt: number): Promise<DraftSaveResult> {
  const image = draft.scan?.image;
  // A transaction ends if it waits for anything else, so the bytes are read first.
  const bytes = image && (scanBytes.get(image) ?? (await image.arrayBuffer()));
  if (image && bytes) scanBytes.set(image, bytes);
  return draftDatabase.transact('readwrite', async (transaction) => {
    const [designs, scans] = [transaction.objectStore('designs'), transaction.objectStore('scans')];
    const stored = await designs.get(key);
    if (stored !== undefined && (!isSound(stored) || stored.revision !== revision))
      return { outcome: 'changed-elsewhere' };
    const known = image && storedScans.get(image) === `${key} ${revision}` && stored !== undefined;
    if (!known) await (bytes ? scans.put({ type: image.type, bytes }, key) : scans.delete(key));
    await designs.put(draftRow(draft, revision + 1, savedAt), key);
    return { outcome: 'saved', revision: revision + 1 };
  });
}

/** It never rejects, and never writes over a revision that this tab has not seen. */
export async function saveDraft(saved: SavedDraft, savedAt = Date.now()): Promise<DraftSaveResult> {
  const { key, draft } = saved;
  askToPersist();
  try {
    const result = await write(saved, savedAt);
    unsaved.delete(key);
    if (result.outcome !== 'saved') return result;
    if (draft.scan) storedScans.set(draft.scan.image, `${key} ${result.revision}`);
    draftDatabase.changes.tellOtherTabs(key);
    return result;
  } catch (error) {
    unsaved.set(key, saved);
    return { outcome: isFull(error) ? 'full' : 'blocked' };
  }
}

/** The draft at today's version. Null if it is deleted, damaged or out of reach. */
export async function loadDraft(games: Catalog, key: string): Promise<SavedDraft | null> {
  const inTab = unsaved.get(key);
  if (inTab) return inTab;
  const [stored, picture] = await draftDatabase
    .transact('readonly', (transaction) =>
      Promise.all([transaction.objectStore('designs').get(key), transaction.objectStore('scans').get(key)]),
    )
    .catch(() => []);
  const written = deletedAtOf(stored) === null && writtenContent(stored);
  const content = written && (await upgradeContent(games, written));
  if (!content || !isSound(stored)) return null;
  const { revision, faults: errors, placement } = stored;
  const image = imageOf(picture);
  const scan = placement && image && { ...placement, image };
  if (scan) storedScans.set(scan.image, `${key} ${revision}`);
  return { key, revision, savedAt: stored.savedAt, draft: { content, scan, errors } };
}

const recency = ({ savedAt }: ListedDraft): number => savedAt ?? Number.MAX_SAFE_INTEGER;

/** It never rejects. With `wanted`, it lists only some formats, and loads no other game's code. */
export async function listDrafts(
  games: Catalog,
  wanted: (format: string) => boolean = () => true,
): Promise<DraftList> {
  const rows = await readDraftRows();
  const drafts: ListedDraft[] = unsavedDrafts()
    .map(({ key, draft: { content, errors } }) => ({ key, content, errors, savedAt: null }))
    .filter(({ content }) => wanted(content.format));
  const damaged: DamagedDraft[] = [];
  for (const { key, stored } of rows ?? []) {
    if (unsaved.has(key) || deletedAtOf(stored) !== null) continue;
    const written = writtenContent(stored);
    if (written && !wanted(written.format)) continue;
    const content = written && (await upgradeContent(games, written));
    if (content && isSound(stored))
      drafts.push({ key, content, errors: stored.faults, savedAt: stored.savedAt });
    else damaged.push({ key, remains: remainsOf(stored) });
  }
  return { drafts: drafts.sort((one, other) => recency(other) - recency(one)), damaged, blocked: !rows };
}

/** The player's own drafts of one format that passed their checks, newest first. It never rejects. */
export async function playableDrafts<Content extends DraftContent>(
  games: Catalog,
  format: Content['format'],
): Promise<{ key: string; value: Content }[]> {
  const { drafts } = await listDrafts(games, (other) => other === format);
  return drafts.flatMap(({ key, content, errors }) =>
    errors === 0 && hasFormat<Content>(content, format) ? { key, value: content } : [],
  );
}
