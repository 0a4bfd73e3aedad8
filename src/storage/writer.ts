import type { SalvageRecord } from '../games/salvage-wars/files/record.ts';
import type { PublicState } from '../games/salvage-wars/rules/state.ts';
import { detailsOf } from '../match/record.ts';
import { tellOtherTabs } from './changes.ts';
import { PATIENCE_MS, putRows, transact, type Transaction } from './database.ts';
import { fieldsOf, glanceAt, newId, startOf, type Header } from './layout.ts';

/** `unsaved`: storage is full or blocked. `stale`: another tab has changed or deleted the game. */
export type SaveResult = 'saved' | 'unsaved' | 'stale';

/** A game that is further on than storage knows. */
export interface Backlog {
  readonly writer: Writer;
  readonly record: SalvageRecord;
  readonly state: PublicState;
  /** The first entry that storage lacks. */
  readonly from: number;
  readonly at: number;
}

/** By id. These games live in this tab alone, until a save works again. */
export const backlogs = new Map<string, Backlog>();

/** A save that fails slowly, being long or unanswered, is not tried again with every order. */
export const REST_MS = 30_000;
const LONG_SAVE = 500;

/** Writes one game, as long as no one else has written it since. */
export class Writer {
  readonly id: string;
  readonly #opened: string | null;
  /** Begins every stamp of this writer, so that it knows a write of its own that it had given up on. */
  readonly #mark = newId();
  #writes = 0;
  #restUntil = 0;
  #queue: Promise<unknown> = Promise.resolve();

  /** `stamp` is that of the header as it was read, or null for a new game. */
  constructor(id: string, stamp: string | null) {
    this.id = id;
    this.#opened = stamp;
  }

  save(record: SalvageRecord, from: number, state: PublicState): Promise<SaveResult> {
    return this.#inTurn(() => this.#save(record, from, state));
  }

  /** Tries again to store what is in memory alone. */
  catchUp(): Promise<SaveResult> {
    return this.#inTurn(async () => {
      const backlog = backlogs.get(this.id);
      this.#restUntil = 0;
      return backlog?.writer === this ? this.#save(backlog.record, backlog.from, backlog.state) : 'saved';
    });
  }

  #inTurn(task: () => Promise<SaveResult>): Promise<SaveResult> {
    const result = this.#queue.then(task);
    this.#queue = result;
    return result;
  }

  async #save(record: SalvageRecord, changed: number, state: PublicState): Promise<SaveResult> {
    const backlog = backlogs.get(this.id);
    const behind = backlog?.writer === this;
    const from = behind ? Math.min(changed, backlog.from) : changed;
    const result = await this.#attempt(record, from, state);
    if (result === 'unsaved') backlogs.set(this.id, { writer: this, record, state, from, at: Date.now() });
    else if (behind) backlogs.delete(this.id);
    if (result === 'saved') tellOtherTabs(this.id);
    // Both tabs have played on from the last save. Neither's play is thrown away.
    if (result === 'stale' && behind)
      await new Writer(newId(), null).save({ ...record, entries: [...record.entries] }, 0, state);
    return result;
  }

  async #attempt(record: SalvageRecord, from: number, state: PublicState): Promise<SaveResult> {
    const began = Date.now();
    const rows = record.entries.length - from;
    if (began < this.#restUntil) return 'unsaved';
    try {
      return await transact(
        'readwrite',
        (transaction) => this.#write(transaction, record, from, state),
        rows,
      );
    } catch {
      if (rows > LONG_SAVE || Date.now() - began >= PATIENCE_MS) this.#restUntil = Date.now() + REST_MS;
      return 'unsaved';
    }
  }

  async #write(
    transaction: Transaction<'readwrite'>,
    record: SalvageRecord,
    changed: number,
    state: PublicState,
  ): Promise<SaveResult> {
    const row = await transaction.objectStore('headers').get(this.id);
    if (row === undefined && (await transaction.objectStore('deletions').get(this.id))) return 'stale';
    const stamp = fieldsOf<Header>(row)?.stamp;
    const stored = typeof stamp === 'string';
    if (stored && stamp !== this.#opened && !stamp.startsWith(this.#mark)) return 'stale';

    const from = stored ? changed : 0;
    const header: Header = {
      stamp: `${this.#mark}-${++this.#writes}`,
      savedAt: Date.now(),
      length: record.entries.length,
      details: detailsOf(record),
      glance: glanceAt(state),
    };
    const rows = {
      header: JSON.stringify(header),
      start: stored ? undefined : JSON.stringify(startOf(record)),
      entries: record.entries.slice(from).map((entry) => JSON.stringify(entry)),
    };
    await putRows(transaction, this.id, rows, from);
    return 'saved';
  }
}
