import type { DBSchema } from 'idb';
import { Database } from './database.ts';

/** Private windows of Safari refuse to store a Blob, so a picture is stored as its bytes. */
export interface ScanBytes {
  readonly type: string;
  readonly bytes: ArrayBuffer;
}

/** Players' browsers hold this layout, so it must stay readable for good. */
interface Drafts extends DBSchema {
  /** A `DraftRow`, unless it is damaged. A deleted one has `deletedAt` too. */
  designs: { key: string; value: unknown };
  /** Apart from the drafts, so that an edit does not write megabytes again. The first release stored Blobs. */
  scans: { key: string; value: ScanBytes | Blob };
}

export const draftDatabase = new Database<Drafts>('salvage-wars/workshop', ['designs', 'scans']);

export function imageOf(stored: ScanBytes | Blob | undefined): Blob | null {
  if (stored instanceof Blob) return stored;
  return stored?.bytes ? new Blob([stored.bytes], { type: stored.type }) : null;
}

/** Every stored draft with its key, or null if storage is blocked. */
export const readDraftRows = (): Promise<{ key: string; stored: unknown }[] | null> =>
  draftDatabase
    .transact('readonly', async (transaction) => {
      const store = transaction.objectStore('designs');
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
      return keys.map((key, n) => ({ key, stored: values[n] }));
    })
    .catch(() => null);
