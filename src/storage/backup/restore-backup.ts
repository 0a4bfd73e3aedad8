import { strFromU8, unzipSync } from 'fflate';
import type { Catalog } from '../../core/catalog.ts';
import { fail, ok, type Failure, type Result } from '../../core/result.ts';
import { grouped, LIMITS } from '../../files/limits.ts';
import { isKind, readAnyFile } from '../../match/read-file.ts';
import { parseRow } from '../layout.ts';
import { PREFERENCE_PREFIX, toPreference } from '../preferences.ts';
import { hasUnsavedWork } from '../unsaved.ts';
import {
  BACKUP_BYTES,
  BACKUP_FILES,
  damagedBackup,
  MANIFEST,
  readManifest,
  type DraftItem,
  type GameItem,
} from './manifest.ts';
import { mergeDraft, mergeGame, mergePreference, type Merged } from './merge.ts';

export interface RestoreReport {
  readonly games: Readonly<Record<Merged, number>>;
  readonly drafts: Readonly<Record<Merged, number>>;
  /** Why each thing that was not restored was not. */
  readonly failures: readonly string[];
}

const OVER_LIMIT: Failure = {
  code: 'over-limit',
  message: `A backup may hold at most ${BACKUP_BYTES / 1024 ** 3} GB, in ${grouped(BACKUP_FILES)} files.`,
};

const NOT_A_BACKUP: Failure = {
  code: 'not-ours',
  message: 'This archive is not a backup made here. If it holds games or scenarios, unpack it first.',
};

/** Checks an archive's directory, and unpacks nothing. */
function checkArchive(archive: Uint8Array): Result<null> {
  const sizes = new Map<string, number>();
  try {
    unzipSync(archive, { filter: ({ name, originalSize }) => !sizes.set(name, originalSize) });
  } catch {
    return fail(damagedBackup('it is cut short, or is not a zip archive'));
  }
  const bytes = [...sizes.values()].reduce((sum, size) => sum + size, 0);
  if (sizes.size > BACKUP_FILES || bytes > BACKUP_BYTES) return fail(OVER_LIMIT);
  return sizes.has(MANIFEST) ? ok(null) : fail(NOT_A_BACKUP);
}

/** One file at a time, so that a large backup is never in memory whole twice. */
function unpack(archive: Uint8Array, path: string): Result<Uint8Array<ArrayBuffer>> {
  try {
    const files = unzipSync(archive, {
      filter: ({ name, originalSize }) => name === path && originalSize <= LIMITS.bytes,
    });
    const [bytes] = Object.values(files);
    if (bytes) return ok(bytes);
  } catch {
    // It is reported as one that is missing.
  }
  return fail(damagedBackup(`${path} is missing, too large or cannot be unpacked`));
}

async function restoreGameItem(games: Catalog, archive: Uint8Array, item: GameItem): Promise<Result<Merged>> {
  const bytes = unpack(archive, item.file);
  const file = bytes.ok ? await readAnyFile(games, bytes.value, { kind: 'game' }) : bytes;
  if (!file.ok) return file;
  if (!isKind(file.value, 'game')) return fail(damagedBackup('this is not a game'));
  return mergeGame(games, file.value.game, file.value.value, item);
}

async function restoreDraftItem(
  games: Catalog,
  archive: Uint8Array,
  item: DraftItem,
): Promise<Result<Merged>> {
  const [bytes, picture] = [unpack(archive, item.file), item.scan && unpack(archive, item.scan.file)];
  if (!bytes.ok) return bytes;
  if (picture && !picture.ok) return picture;
  const file = await readAnyFile(games, bytes.value, { draft: true });
  if (!file.ok) return file;
  const { kind, type, value: content } = file.value;
  if (kind === 'game') return fail(damagedBackup('this is not a draft'));
  const errors = Math.max(
    item.errors,
    type.problems(content).filter(({ severity }) => severity === 'error').length,
  );
  const scan = item.scan &&
    picture && { ...item.scan.placement, image: new Blob([picture.value], { type: item.scan.type }) };
  return ok(await mergeDraft(games, { content, scan, errors }, parseRow(strFromU8(bytes.value)), item));
}

/** Adds a backup to what the browser holds. Every game and draft in it is checked as a file is, and a bad one stops no other. */
export async function restoreBackup(games: Catalog, file: Blob): Promise<Result<RestoreReport>> {
  if (file.size > BACKUP_BYTES) return fail(OVER_LIMIT);
  const archive = new Uint8Array(await file.arrayBuffer());
  const checked = checkArchive(archive);
  const text = checked.ok ? unpack(archive, MANIFEST) : checked;
  const manifest = text.ok ? readManifest(strFromU8(text.value)) : text;
  if (!manifest.ok) return manifest;

  const failures: string[] = [];
  async function restoreAll<T extends GameItem | DraftItem>(
    items: readonly T[],
    restore: (games: Catalog, archive: Uint8Array, item: T) => Promise<Result<Merged>>,
  ): Promise<Record<Merged, number>> {
    const counts = { restored: 0, present: 0, newer: 0 };
    for (const item of items) {
      const result = await restore(games, archive, item);
      if (result.ok) counts[result.value]++;
      else failures.push(`${item.file} was not restored. ${result.error.message}`);
    }
    return counts;
  }
  const report = {
    games: await restoreAll(manifest.value.games, restoreGameItem),
    drafts: await restoreAll(manifest.value.drafts, restoreDraftItem),
    failures,
  };
  const refused = Object.entries(manifest.value.preferences).filter(
    ([key, preference]) =>
      key.startsWith(PREFERENCE_PREFIX) && !mergePreference(key, toPreference(preference)),
  );
  if (refused.length > 0 || hasUnsavedWork())
    failures.push(
      'The browser’s storage is full or blocked, so not all of the backup is stored. Keep its file.',
    );
  return ok(report);
}
