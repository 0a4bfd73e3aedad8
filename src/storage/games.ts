import { fail, ok, type Failure, type Result } from '../core/result.ts';
import type { SalvageRecord } from '../games/salvage-wars/files/record.ts';
import type { PublicState } from '../games/salvage-wars/rules/state.ts';
import { tellAllTabs } from './changes.ts';
import { readRows } from './database.ts';
import { decodeGame, lastStateOf } from './decode.ts';
import { newId } from './layout.ts';
import { backlogs, Writer, type SaveResult } from './writer.ts';

export { onGameChanged } from './changes.ts';
export type { SaveResult };

export interface SavedGame {
  readonly id: string;
  /** As it was opened. */
  readonly record: SalvageRecord;
  /** `from` is the index of the first entry that differs from the last call. It never rejects. */
  save(record: SalvageRecord, from: number, state: PublicState): Promise<SaveResult>;
}

export const UNAVAILABLE: Failure = {
  code: 'unavailable',
  message: 'The browser’s storage is blocked or does not answer, so saved games cannot be read.',
};

const MISSING: Failure = {
  code: 'missing',
  message: 'This game is not in this browser. It may have been deleted, or saved on another device.',
};

/** Why games did not open in this tab, by id. The list reads too little of each to find that out. */
export const faults = new Map<string, Failure>();

/** Whether closing this tab would lose some of the game. */
export const isUnsaved = (id: string): boolean => backlogs.has(id);

const handle = (writer: Writer, record: SalvageRecord): SavedGame => ({
  id: writer.id,
  record,
  save: (...change) => writer.save(...change),
});

let asked = false;

/** Without this, a browser that runs short of space may clear what is stored. */
export function askToPersist(): void {
  if (asked) return;
  asked = true;
  globalThis.navigator?.storage?.persist?.().catch(() => false);
}

/** It never rejects: a game that cannot be stored is kept in this tab. */
export async function createGame(record: SalvageRecord): Promise<SavedGame> {
  askToPersist();
  const writer = new Writer(newId(), null);
  await writer.save(record, 0, lastStateOf(record));
  tellAllTabs(writer.id);
  return handle(writer, record);
}

export async function openSavedGame(id: string): Promise<Result<SavedGame>> {
  const backlog = backlogs.get(id);
  if (backlog) return ok(handle(backlog.writer, { ...backlog.record, entries: [...backlog.record.entries] }));
  const rows = await readRows(id).catch(() => null);
  if (!rows) return fail(UNAVAILABLE);
  if (rows.header === undefined && rows.start === undefined) return fail(MISSING);
  const game = decodeGame(rows);
  if (!game.ok) {
    faults.set(id, game.error);
    return game;
  }
  faults.delete(id);
  return ok(handle(new Writer(id, game.value.stamp), game.value.record));
}

globalThis.addEventListener?.('beforeunload', (event) => {
  if (backlogs.size > 0) event.preventDefault();
});
