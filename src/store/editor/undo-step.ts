import type { Scan } from '../../storage/draft-entry.ts';
import { setAt, valueAt, type ValuePath } from './paths.ts';

/** All of a draft that undo brings back. */
export interface Undoable<Value> {
  readonly value: Value;
  readonly scan: Scan | null;
}

type Change = readonly [path: ValuePath, value: unknown];

/** A step holds only what differs. An older map would keep its whole grid in memory, and could not outlast a reload. */
export interface UndoStep {
  readonly changes: readonly Change[];
  /** Left out if it stays as it is. */
  readonly scan?: Scan | null;
  /** Where the edit was made, so that undo never works out of sight. */
  readonly tab: string;
}

const keysOf = (value: unknown): string | null =>
  typeof value !== 'object' || value === null
    ? null
    : JSON.stringify(Array.isArray(value) ? value.length : Object.keys(value));

/** A list or object whose keys differ is replaced whole, which keeps their order too. */
function changesTo(wanted: unknown, present: unknown, path: ValuePath): Change[] {
  if (wanted === present) return [];
  const keys = keysOf(wanted);
  if (keys === null || keys !== keysOf(present)) return [[path, wanted]];
  return Object.entries(wanted as object).flatMap(([key, child]) =>
    changesTo(child, valueAt(present, [key]), [...path, key]),
  );
}

/** The step that leads from `present` to `wanted`, or null if they are alike. */
export function stepTo<Value>(
  wanted: Undoable<Value>,
  present: Undoable<Value>,
  tab: string,
): UndoStep | null {
  const changes = changesTo(wanted.value, present.value, []);
  if (wanted.scan !== present.scan) return { changes, scan: wanted.scan, tab };
  return changes.length > 0 ? { changes, tab } : null;
}

export const afterStep = <Value>(present: Undoable<Value>, { changes, scan }: UndoStep): Undoable<Value> => ({
  value: changes.reduce((changed, [path, value]) => setAt(changed, path, value), present.value),
  scan: scan === undefined ? present.scan : scan,
});
