import { isObject } from '../../core/data.ts';
import { fail, ok, type Failure, type Result } from '../../core/result.ts';
import { parseRow } from '../layout.ts';
import type { Placement } from '../draft-entry.ts';

export const BACKUP_FORMAT = 'salvage-wars/backup';
export const BACKUP_VERSION = 1;
/** Its name in the archive. */
export const MANIFEST = 'backup.json';

/** Of the archive, and of all that it unpacks to. */
export const BACKUP_BYTES = 1024 ** 3;
export const BACKUP_FILES = 20_000;

/** A game or a draft. `file` is its path in the archive, and `id` is the one in its address. */
export interface Item {
  readonly id: string;
  readonly file: string;
  readonly savedAt: number;
}

export interface GameItem extends Item {
  readonly playTest: boolean;
}

export interface DraftItem extends Item {
  readonly errors: number;
  readonly scan: { readonly file: string; readonly type: string; readonly placement: Placement } | null;
}

/** What a backup holds. docs/formats.md describes it. */
export interface Manifest {
  readonly format: typeof BACKUP_FORMAT;
  readonly version: typeof BACKUP_VERSION;
  readonly games: readonly GameItem[];
  readonly drafts: readonly DraftItem[];
  /** Each is a `Preference`, by its key in localStorage. */
  readonly preferences: Readonly<Record<string, unknown>>;
}

const isItem = (item: unknown): item is Item & Record<string, unknown> =>
  isObject(item) &&
  typeof item.id === 'string' &&
  /^[\w-]{1,120}$/.test(item.id) &&
  typeof item.file === 'string' &&
  typeof item.savedAt === 'number' &&
  Number.isInteger(new Date(item.savedAt).getTime()) &&
  Number.isInteger(item.savedAt);

const isGameItem = (item: unknown): item is GameItem => isItem(item) && typeof item.playTest === 'boolean';

const isPlacement = (placement: unknown): boolean =>
  isObject(placement) &&
  ['x', 'y', 'scale', 'rotation', 'opacity'].every((key) => Number.isFinite(placement[key]));

const isScan = (scan: unknown): boolean =>
  isObject(scan) &&
  typeof scan.file === 'string' &&
  typeof scan.type === 'string' &&
  isPlacement(scan.placement);

const isDraftItem = (item: unknown): item is DraftItem =>
  isItem(item) && Number.isSafeInteger(item.errors) && (item.scan === null || isScan(item.scan));

export const damagedBackup = (cause: string): Failure => ({
  code: 'damaged',
  message: `This backup is damaged: ${cause}.`,
});

export function readManifest(text: string): Result<Manifest> {
  const { format, version, games, drafts, preferences } = parseRow(text) ?? {};
  if (format !== BACKUP_FORMAT) return fail(damagedBackup(`its ${MANIFEST} cannot be read`));
  if (Number(version) > BACKUP_VERSION)
    return fail({
      code: 'newer-version',
      message: `This backup was made by a newer release: it is version ${Number(version)}, and this one reads up to ${BACKUP_VERSION}. Update the game to restore it.`,
    });
  if (!Array.isArray(games) || !games.every(isGameItem))
    return fail(damagedBackup('its list of games cannot be read'));
  if (!Array.isArray(drafts) || !drafts.every(isDraftItem))
    return fail(damagedBackup('its list of drafts cannot be read'));
  if (!isObject(preferences)) return fail(damagedBackup('its settings cannot be read'));
  return ok({ format, version: BACKUP_VERSION, games, drafts, preferences });
}
