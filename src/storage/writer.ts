import type { Game } from '../core/game.ts';
import type { GameTypes } from '../core/rules.ts';
import { detailsOf, type GameRecord } from '../match/record.ts';
import type { SaveResult } from '../match/referee.ts';
import { PATIENCE_MS } from './database.ts';
import { gameDatabase, putRows, type Writing } from './game-rows.ts';
import { newId, parseRow, startOf, summarize, type Header } from './layout.ts';
import { unsavedList } from './unsaved.ts';

/** What a save writes. */
export interface Change {
  readonly record: GameRecord;
  /** The first entry that storage lacks. */
  readonly from: number;
  /** The public View at the record's end. */
  readonly view: GameTypes['view'];
  readonly missedFrom: Header['missedFrom'];
  readonly savedAt: number;
}

/** A game that is further on than storage knows. It lives in this tab alone, until a save works again. */
export interface UnsavedGame extends Change {
  readonly writer: Writer;
}

const unsaved = unsavedList<UnsavedGame>();

export const unsavedGame = (id: string): UnsavedGame | undefined => unsaved.get(id);

export const unsavedGames = (): UnsavedGame[] => [...unsaved.values()];

/** Takes a game off the unsaved list. The function returned puts it back. */
export function setAside(game: UnsavedGame): () => void {
  unsaved.delete(game.writer.id);
  return () => unsaved.set(game.writer.id, game);
}

/** A save that fails slowly, being long or unanswered, is not tried again with every order. */
export const REST_MS = 30_000;
const LONG_SAVE = 500;

/** Writes one game, as long as no one else has written it since. */
export class Writer {
  readonly game: Game;
  readonly id: string;
  readonly playTest: boolean;
  readonly #opened: string | null;
  /** Begins every stamp of this writer, so that it knows a write of its own that it had given up on. */
  readonly #mark = newId();
  #writes = 0;
  #restUntil = 0;
  #queue: Promise<unknown> = Promise.resolve();

  /** `stamp` is that of the header as it was read. A new game has none. */
  constructor(game: Game, id: string, { stamp, playTest }: Partial<Header>) {
    this.game = game;
    this.id = id;
    this.playTest = playTest ?? false;
    this.#opened = stamp ?? null;
  }

  save(change: Change): Promise<SaveResult> {
    return this.#enqueue(() => this.#save(change));
  }

  /** Tries again to store what is in memory alone. */
  catchUp(): Promise<SaveResult> {
    return this.#enqueue(async () => {
      const waiting = unsaved.get(this.id);
      this.#restUntil = 0;
      return waiting?.writer === this ? this.#save(waiting) : 'saved';
    });
  }

  #enqueue(task: () => Promise<SaveResult>): Promise<SaveResult> {
    const result = this.#queue.then(task);
    this.#queue = result;
    return result;
  }

  async #save(latest: Change): Promise<SaveResult> {
    const waiting = unsaved.get(this.id);
    const behind = waiting?.writer === this;
    const change = behind ? { ...latest, from: Math.min(latest.from, waiting.from) } : latest;
    const result = await this.#attempt(change);
    if (result === 'unsaved') unsaved.set(this.id, { ...change, writer: this });
    else if (behind) unsaved.delete(this.id);
    if (result === 'saved') gameDatabase.changes.tellOtherTabs(this.id);
    // Both tabs have played on from the last save. Neither's play is thrown away.
    if (result === 'stale' && behind)
      await new Writer(this.game, newId(), { playTest: this.playTest }).save({ ...change, from: 0 });
    return result;
  }

  async #attempt(change: Change): Promise<SaveResult> {
    const began = Date.now();
    const rows = change.record.entries.length - change.from;
    if (began < this.#restUntil) return 'unsaved';
    try {
      return await gameDatabase.transact('readwrite', (writing) => this.#write(writing, change), rows);
    } catch {
      if (rows > LONG_SAVE || Date.now() - began >= PATIENCE_MS) this.#restUntil = Date.now() + REST_MS;
      return 'unsaved';
    }
  }

  async #write(transaction: Writing, change: Change): Promise<SaveResult> {
    const { record, view, missedFrom, savedAt } = change;
    const [row, deletedAt] = await Promise.all([
      transaction.objectStore('headers').get(this.id),
      transaction.objectStore('deletions').get(this.id),
    ]);
    if (deletedAt !== undefined) return 'stale';
    const { stamp, version = 1 } = parseRow(row) ?? {};
    const stored = typeof stamp === 'string';
    if (stored && stamp !== this.#opened && !stamp.startsWith(this.#mark)) return 'stale';

    // A game that was migrated on opening is written whole, so that its rows never mix two versions.
    const whole = !stored || version !== record.version;
    const from = whole ? 0 : change.from;
    const header: Header = {
      stamp: `${this.#mark}-${++this.#writes}`,
      savedAt,
      version: record.version,
      length: record.entries.length,
      details: detailsOf(record),
      ...summarize(this.game, view),
      playTest: this.playTest,
      missedFrom,
    };
    const rows = {
      header: JSON.stringify(header),
      start: whole ? JSON.stringify(startOf(record)) : undefined,
      entries: record.entries.slice(from).map((entry) => JSON.stringify(entry)),
    };
    await putRows(transaction, this.id, rows, from);
    return 'saved';
  }
}

/** Tries again to store every unsaved game. */
export const catchUpAll = (): Promise<unknown> =>
  Promise.all(unsavedGames().map(({ writer }) => writer.catchUp()));

// iOS never fires `beforeunload`, so a tab that is being hidden may be at its last chance.
globalThis.document?.addEventListener('visibilitychange', () => void catchUpAll());
