import { setImmediate } from 'node:timers/promises';
import type { Game } from '../core/game.ts';
import { known } from '../core/known.ts';
import { fail, ok, type Result } from '../core/result.ts';
import type { Status } from '../core/rules.ts';
import type { Side } from '../core/sides.ts';
import { CHANGED_ELSEWHERE, Referee, type Save } from '../match/referee.ts';
import { Bug } from './faults.ts';
import { Ledger } from './ledger.ts';
import { PAGE, type GameStore } from './database/game-store.ts';
import type { Deed, GameRow, Start, StepRow } from './database/rows.ts';
import { RowReader } from './upgrade.ts';

export interface RoomServices {
  readonly store: GameStore;
  readonly now: () => number;
  readonly freshSeed: () => number;
  /** Called by the one process that stored a move. */
  readonly moved: (room: Room, by: Side, before: Status) => void;
}

type Change = Parameters<Save>[0];

/** The ways in which an attempt can store its one deed. Each fails if another writer came first. */
export interface Writer {
  write(deed: Deed): Promise<Result<null>>;
  /** Runs something on the Referee, and stores the step that it takes. */
  step(take: () => Promise<Result<null>>, deedOf: (change: Change) => Deed): Promise<Result<null>>;
}

/** One game in this process's memory. No process owns a game: each follows the stored rows, and tries to add the next. */
export class Room {
  readonly id: string;
  readonly game: Game;
  readonly referee: Referee;
  readonly ledger: Ledger;
  readonly #services: RoomServices;
  readonly #reader: RowReader;
  readonly #listeners = new Set<() => void>();
  #save: Save | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(services: RoomServices, game: Game, row: GameRow, start: Start) {
    this.id = row.id;
    this.game = game;
    this.#services = services;
    this.#reader = new RowReader(game, start.record);
    const save: Save = (change) => known(this.#save, 'writer')(change);
    this.referee = new Referee(game.rules, this.#reader.record, save, services.freshSeed);
    this.ledger = new Ledger(this.referee, start, row.created_at);
  }

  /** The listener hears of every row, so it must pass on only what has changed for its viewer. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  catchUp(): Promise<unknown> {
    return this.#enqueue(() => this.#catchUp());
  }

  /**
   * Gives the deed that `attempt` stored, or the one that was stored under this key before.
   * A refusal stands only if it was made on the latest rows; otherwise the attempt is made again.
   */
  once(
    side: Side,
    key: string,
    attempt: (writer: Writer) => Promise<Result<null>>,
  ): Promise<Result<Deed | null>> {
    return this.#enqueue(async () => {
      for (;;) {
        const result = await this.#try(side, key, attempt);
        if (result.ok) return result;
        const earlier = await this.#services.store.stepWithKey(this.id, side, key);
        const wasBehind = await this.#catchUp();
        if (earlier) return ok(JSON.parse(earlier.deed) as Deed);
        if (!wasBehind) return result;
      }
    });
  }

  async #try(
    side: Side,
    key: string,
    attempt: (writer: Writer) => Promise<Result<null>>,
  ): Promise<Result<Deed | null>> {
    const { store, now, moved } = this.#services;
    const { status: before, record } = this.referee;
    let stored: { row: StepRow; deed: Deed } | undefined;
    let storing = false;

    const write = async (deed: Deed): Promise<boolean> => {
      const place = { game: this.id, revision: this.ledger.revision + 1, side, retry_key: key };
      const row = { ...place, at: now(), version: record.version, deed: JSON.stringify(deed) };
      storing = true;
      if (await store.append(row)) stored = { row, deed };
      storing = false;
      return stored !== undefined;
    };
    const result = await attempt({
      write: async (deed) => ((await write(deed)) ? ok(null) : fail(CHANGED_ELSEWHERE)),
      step: (take, deedOf) => {
        this.#save = async (change) => ((await write(deedOf(change))) ? 'saved' : 'stale');
        return take().catch((cause: unknown) => {
          throw storing ? cause : new Bug('The Referee threw.', { cause });
        });
      },
    });
    if (!stored) return result.ok ? ok(null) : result;
    this.#enter(stored.row, stored.deed);
    moved(this, side, before);
    return ok(stored.deed);
  }

  /** Says whether there was anything new. */
  async #catchUp(): Promise<boolean> {
    const from = this.ledger.revision;
    for (;;) {
      const rows = await this.#services.store.stepsAfter(this.id, this.ledger.revision);
      for (const { row, deed } of this.#reader.read(rows)) {
        if ('step' in deed) await this.referee.follow(async () => [deed.step]);
        this.#enter(row, deed);
      }
      if (rows.length < PAGE) return this.ledger.revision > from;
      // SQLite answers at once, so a long game would otherwise hold up every other while it loads.
      await setImmediate();
    }
  }

  #enter(row: StepRow, deed: Deed): void {
    this.ledger.enter(row, deed);
    for (const listener of this.#listeners) listener();
  }

  #enqueue<R>(task: () => Promise<R>): Promise<R> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => null);
    return done;
  }
}
