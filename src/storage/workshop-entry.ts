import { frozen } from '../core/frozen.ts';
import type { Ruleset } from '../games/salvage-wars/rules/ruleset.ts';
import type { Scenario } from '../games/salvage-wars/rules/scenario.ts';
import type { HexMap } from '../hex/map.ts';

/** What the editor makes. */
export type Design = Scenario | HexMap | Ruleset;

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

export interface Draft {
  readonly design: Design;
  readonly scan: Scan | null;
  /** How many of its problems bar it from play. */
  readonly faults: number;
}

/** A draft as it is stored. It may break the file format's rules, so a checksum and no reader shows it whole. */
interface Entry {
  readonly version: 1;
  /** Goes up with each save, so that one tab notices another's. */
  readonly revision: number;
  readonly savedAt: number;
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

export function entryOf({ design, scan, faults }: Draft, revision: number): Entry {
  const text = JSON.stringify(design);
  const placement = scan && {
    x: scan.x,
    y: scan.y,
    scale: scan.scale,
    rotation: scan.rotation,
    opacity: scan.opacity,
  };
  return { version: 1, revision, savedAt: Date.now(), faults, text, checksum: checksumOf(text), placement };
}

export function isSound(stored: unknown): stored is Entry {
  const { version, revision, savedAt, faults, text, checksum } = (stored ?? {}) as Partial<Entry>;
  const counted = [revision, savedAt, faults].every(Number.isSafeInteger);
  return version === 1 && counted && typeof text === 'string' && checksum === checksumOf(text);
}

export const designIn = (entry: Entry): Design => frozen(JSON.parse(entry.text) as Design);

/** Whatever is left of a damaged entry, for the player to mend by hand. */
export function remainsOf(stored: unknown): string {
  const { text } = (stored ?? {}) as Partial<Entry>;
  return typeof text === 'string' ? text : (JSON.stringify(stored) ?? '');
}
