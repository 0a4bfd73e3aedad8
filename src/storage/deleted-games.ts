import { fail, ok, type Result } from '../core/result.ts';
import {
  deleteRows,
  gameDatabase,
  getRows,
  MANY_ROWS,
  putRows,
  readHead,
  type Writing,
} from './game-rows.ts';
import { UNAVAILABLE } from './games.ts';
import { nameIn } from './header.ts';
import type { Rows } from './layout.ts';
import { restorableUntil } from './persistence.ts';
import { hasUnsavedWork } from './unsaved.ts';
import { setAside, unsavedGame } from './writer.ts';

export interface DeletedGame {
  readonly id: string;
  readonly name: string | null;
  readonly deletedAt: number;
  /** Storage was short of room, so the game can be restored only until this tab closes. */
  readonly inTabOnly: boolean;
}

interface KeptInTab extends DeletedGame {
  readonly rows: Rows | null;
  readonly putBack: (() => void) | undefined;
}

const keptInTab = new Map<string, KeptInTab>();

/** Whether the work was done. */
const write = (work: (transaction: Writing) => Promise<unknown>, rows = 0): Promise<boolean> =>
  gameDatabase.transact('readwrite', work, rows).then(
    () => true,
    () => false,
  );

const markDeleted = (id: string): Promise<boolean> =>
  write((transaction) => transaction.objectStore('deletions').put(Date.now(), id));

/** Frees the game's room at once, and keeps it in memory. */
async function moveIntoTab(id: string): Promise<boolean> {
  const unsaved = unsavedGame(id);
  const rows = await gameDatabase
    .transact(
      'readwrite',
      async (transaction) => {
        const taken = await getRows(transaction, id);
        await deleteRows(transaction, id);
        return taken;
      },
      MANY_ROWS,
    )
    .catch(() => null);
  if (!rows && !unsaved) return false;
  const name = unsaved?.record.name ?? nameIn(rows?.header);
  // A second deletion finds nothing, which must not replace what the first one kept.
  if (!keptInTab.has(id))
    keptInTab.set(id, {
      id,
      name,
      deletedAt: Date.now(),
      inTabOnly: true,
      rows,
      putBack: unsaved && setAside(unsaved),
    });
  // This has its own transaction, because full storage refuses any that adds something.
  await markDeleted(id);
  return true;
}

/** The game stays stored, to be restored, unless its room is needed now. */
export async function deleteGame(id: string): Promise<Result<null>> {
  const done = (!hasUnsavedWork() && (await markDeleted(id))) || (await moveIntoTab(id));
  gameDatabase.changes.tellAllTabs(id);
  return done ? ok(null) : fail(UNAVAILABLE);
}

/** It fails, and may be tried again, if there is no room. */
export async function restoreGame(id: string): Promise<Result<null>> {
  const { rows, putBack } = keptInTab.get(id) ?? {};
  const restored = await write(async (transaction) => {
    await transaction.objectStore('deletions').delete(id);
    if (rows && !(await transaction.objectStore('headers').getKey(id))) await putRows(transaction, id, rows);
  }, rows?.entries.length);
  if (!restored && !putBack)
    return fail({ code: 'full', message: 'The browser’s storage has no room to put this game back.' });
  putBack?.();
  keptInTab.delete(id);
  gameDatabase.changes.tellAllTabs(id);
  return ok(null);
}

const purge = (id: string): Promise<boolean> =>
  write(async (transaction) => {
    // Another tab may have restored it meanwhile.
    if (await transaction.objectStore('deletions').getKey(id)) await deleteRows(transaction, id);
  }, MANY_ROWS);

/** Removes a deleted game for good. */
export async function purgeGame(id: string): Promise<Result<null>> {
  const done = keptInTab.delete(id) || (await purge(id));
  gameDatabase.changes.tellAllTabs(id);
  return done ? ok(null) : fail(UNAVAILABLE);
}

/** What can be restored, the last deleted first. It removes the games whose time is up. */
export async function listDeleted(
  index: { readonly ids: readonly string[]; readonly deletions: ReadonlyMap<string, number> } | null,
): Promise<DeletedGame[]> {
  const deleted: DeletedGame[] = [...keptInTab.values()];
  for (const id of index?.ids ?? []) {
    const deletedAt = index?.deletions.get(id);
    if (deletedAt === undefined || keptInTab.has(id)) continue;
    if (restorableUntil(deletedAt) < Date.now()) await purge(id);
    else deleted.push({ id, name: nameIn((await readHead(id)).header), deletedAt, inTabOnly: false });
  }
  return deleted.sort((one, other) => other.deletedAt - one.deletedAt);
}
