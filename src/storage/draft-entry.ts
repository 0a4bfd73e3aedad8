import type { Catalog } from '../core/catalog.ts';
import { isObject } from '../core/data.ts';
import { frozen } from '../core/frozen.ts';
import { ok } from '../core/result.ts';
import { MAP_FORMAT, MAP_MIGRATIONS } from '../hex/map.ts';
import { parseRow } from './layout.ts';
import { gameFor, isVersioned, upgrade, type Versioned } from './upgrade.ts';

/** What an editor makes, as its file would hold it: a map, or any game's scenario, ruleset or other kind. */
export interface DraftContent extends Versioned {
  readonly name: string;
}

/** Where a scan lies: its centre in map units, map units to a pixel, degrees clockwise, and 0 to 1. */
export interface Placement {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  readonly rotation: number;
  readonly opacity: number;
}

export interface Scan extends Placement {
  readonly image: Blob;
}

export interface Draft<Content extends DraftContent = DraftContent> {
  readonly content: Content;
  readonly scan: Scan | null;
  /** How many of its problems bar it from play. */
  readonly errors: number;
}

/** A draft as it is stored. A draft may break its format's rules, so the file reader cannot check it, and a checksum does. */
export interface DraftRow {
  /** Of this layout. The content has its own. */
  readonly version: 1;
  /** Goes up with each save, so that one tab notices another's. */
  readonly revision: number;
  readonly savedAt: number;
  /** The draft's `errors`. */
  readonly faults: number;
  readonly text: string;
  readonly checksum: number;
  readonly placement: Placement | null;
}

/** FNV-1a. */
function checksumOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let n = 0; n < text.length; n++) hash = Math.imul(hash ^ text.charCodeAt(n), 0x01000193);
  return hash;
}

export const placementOf = ({ x, y, scale, rotation, opacity }: Scan): Placement => ({
  x,
  y,
  scale,
  rotation,
  opacity,
});

export function draftRow({ content, scan, errors }: Draft, revision: number, savedAt: number): DraftRow {
  const text = JSON.stringify(content);
  const placement = scan && placementOf(scan);
  return { version: 1, revision, savedAt, faults: errors, text, checksum: checksumOf(text), placement };
}

export function isSound(stored: unknown): stored is DraftRow {
  if (!isObject(stored)) return false;
  const { version, revision, savedAt, faults, text, checksum } = stored;
  const counted = [revision, savedAt, faults].every(Number.isSafeInteger);
  return version === 1 && counted && typeof text === 'string' && checksum === checksumOf(text);
}

/** When a stored draft was deleted, or null. A damaged one can be deleted too. */
export const deletedAtOf = (stored: unknown): number | null =>
  isObject(stored) && typeof stored.deletedAt === 'number' ? stored.deletedAt : null;

const isContent = (data: unknown): data is DraftContent => isVersioned(data) && typeof data.name === 'string';

/** A stored draft's content as it was written, or null if it is damaged. */
export function writtenContent(stored: unknown): DraftContent | null {
  const content = isSound(stored) ? parseRow(stored.text) : null;
  return isContent(content) ? content : null;
}

/** The content at today's version, or null if it is from a newer one or its game cannot be loaded. */
export async function upgradeContent(games: Catalog, written: DraftContent): Promise<DraftContent | null> {
  const owner =
    written.format === MAP_FORMAT ? ok({ migrations: MAP_MIGRATIONS }) : await gameFor(games, written.format);
  const content = owner.ok ? upgrade(owner.value.migrations, written) : owner;
  return content.ok && isContent(content.value) ? frozen(content.value) : null;
}

/** Storage gives content whole and at today's version, so its format tells its type. */
export const hasFormat = <Content extends DraftContent>(
  content: DraftContent,
  format: Content['format'],
): content is Content => content.format === format;

/** Whatever is left of a damaged draft, for the player to mend by hand. */
export const remainsOf = (stored: unknown): string =>
  isObject(stored) && typeof stored.text === 'string' ? stored.text : (JSON.stringify(stored) ?? '');
