import { isObject } from '../core/data.ts';
import { draftDatabase, imageOf, readDraftRows } from './draft-database.ts';
import { restorableUntil } from './persistence.ts';
import { hasUnsavedWork } from './unsaved.ts';
import { deletedAtOf, isSound, remainsOf, writtenContent } from './draft-entry.ts';
import { dropUnsavedDraft, saveDraft, unsavedDraft, type SavedDraft } from './drafts.ts';

export interface DeletedDraft {
  readonly id: string;
  /** Null for a damaged one. */
  readonly name: string | null;
  readonly deletedAt: number;
  /** Storage was short of room, so the draft can be restored only until this tab closes. */
  readonly inTabOnly: boolean;
}

const keptInTab = new Map<string, DeletedDraft & { readonly saved: SavedDraft }>();

/** Sets or clears the time of deletion, and says whether it could. */
const mark = (key: string, deletedAt: number | undefined): Promise<boolean> =>
  draftDatabase
    .transact('readwrite', async (transaction) => {
      const store = transaction.objectStore('designs');
      const stored = await store.get(key);
      if (stored === undefined) return false;
      await store.put({ ...(isObject(stored) ? stored : { text: remainsOf(stored) }), deletedAt }, key);
      return true;
    })
    .catch(() => false);

/** Removes a draft's rows, and gives the draft as it was written, if it was sound. */
const take = (key: string, { ifDeleted }: { ifDeleted: boolean }): Promise<SavedDraft | null> =>
  draftDatabase.transact('readwrite', async (transaction) => {
    const [designs, scans] = [transaction.objectStore('designs'), transaction.objectStore('scans')];
    const [stored, picture] = await Promise.all([designs.get(key), scans.get(key)]);
    if (ifDeleted && deletedAtOf(stored) === null) return null;
    await Promise.all([designs.delete(key), scans.delete(key)]);
    const [content, image] = [writtenContent(stored), imageOf(picture)];
    if (!content || !isSound(stored)) return null;
    const scan = stored.placement && image && { ...stored.placement, image };
    return { key, revision: stored.revision, draft: { content, scan, errors: stored.faults } };
  });

/** Frees the draft's room at once, and keeps it in memory. */
async function moveIntoTab(key: string): Promise<boolean> {
  const unsaved = unsavedDraft(key);
  const taken = await take(key, { ifDeleted: false }).catch(() => undefined);
  if (taken === undefined && unsaved?.revision !== 0) return false;
  const saved = unsaved ?? taken;
  dropUnsavedDraft(key);
  if (saved)
    keptInTab.set(key, {
      id: key,
      name: saved.draft.content.name,
      deletedAt: Date.now(),
      inTabOnly: true,
      saved,
    });
  return true;
}

/** The draft stays stored, to be restored, unless its room is needed now. False if the browser would not let it go. */
export async function deleteDraft(key: string): Promise<boolean> {
  const done = (!hasUnsavedWork() && (await mark(key, Date.now()))) || (await moveIntoTab(key));
  draftDatabase.changes.tellAllTabs(key);
  return done;
}

/** False if it is gone, or storage is blocked. */
export async function restoreDraft(key: string): Promise<boolean> {
  const saved = keptInTab.get(key)?.saved;
  keptInTab.delete(key);
  // What does not fit goes back on the unsaved list.
  if (saved) await saveDraft(saved);
  const done = Boolean(saved) || (await mark(key, undefined));
  draftDatabase.changes.tellAllTabs(key);
  return done;
}

const purge = (key: string): Promise<boolean> =>
  take(key, { ifDeleted: true }).then(
    () => true,
    () => false,
  );

/** Removes a deleted draft for good. False if storage is blocked. */
export async function purgeDraft(key: string): Promise<boolean> {
  const done = keptInTab.delete(key) || (await purge(key));
  draftDatabase.changes.tellAllTabs(key);
  return done;
}

/** What can be restored, the last deleted first. It removes the drafts whose time is up. */
export async function listDeletedDrafts(): Promise<DeletedDraft[]> {
  const deleted: DeletedDraft[] = [...keptInTab.values()];
  for (const { key, stored } of (await readDraftRows()) ?? []) {
    const deletedAt = deletedAtOf(stored);
    if (deletedAt === null) continue;
    if (restorableUntil(deletedAt) < Date.now()) await purge(key);
    else deleted.push({ id: key, name: writtenContent(stored)?.name ?? null, deletedAt, inTabOnly: false });
  }
  return deleted.sort((one, other) => other.deletedAt - one.deletedAt);
}
