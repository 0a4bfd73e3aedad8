import { setImmediate } from 'node:timers/promises';
import { bySide, SIDES, type Side } from '../core/sides.ts';
import { newToken } from '../online/links.ts';
import type { Hub } from './hub.ts';
import type { Room } from './room.ts';
import { PAGE } from './database/game-store.ts';

/** A process says this often that it lives, and its players count as gone after three times as long. */
const HEARTBEAT_MS = 5000;
const GONE_MS = 3 * HEARTBEAT_MS;

/** A socket that has joined a game. */
export interface Watcher {
  readonly side: Side | null;
  presenceChanged(): void;
  gameRemoved(): void;
}

interface Audience {
  readonly room: Room;
  readonly watchers: Set<Watcher>;
  /** The sides that are connected to other processes. */
  elsewhere: readonly Side[];
  /** The refresh that found them. Answers can overtake one another, and an older one must not win. */
  refresh: number;
}

/** The games that have sockets on this process. It keeps them in step with the other processes, and shares who is here. */
export class Watched {
  readonly #hub: Hub;
  readonly #process = newToken();
  readonly #audiences = new Map<string, Audience>();
  /** The games whose stored presence is out of date. */
  readonly #unsaved = new Set<string>();
  #saving: Promise<unknown> = Promise.resolve();
  #refreshes = 0;
  #beatAt = -Infinity;

  constructor(hub: Hub) {
    this.#hub = hub;
  }

  /** Gives the way to leave. */
  add(room: Room, watcher: Watcher): () => void {
    const audience = this.#audiences.get(room.id) ?? { room, watchers: new Set(), elsewhere: [], refresh: 0 };
    this.#audiences.set(room.id, audience);
    const changed = (): void => {
      if (!watcher.side) return;
      for (const each of audience.watchers) each.presenceChanged();
      this.#unsaved.add(room.id);
      void this.#hub.attempt(() => this.#save());
    };
    audience.watchers.add(watcher);
    changed();
    return () => {
      audience.watchers.delete(watcher);
      if (audience.watchers.size === 0) this.#audiences.delete(room.id);
      changed();
    };
  }

  /** The sockets on this process of one side, or of the onlookers. */
  count(game: string, side: Side | null): number {
    return [...(this.#audiences.get(game)?.watchers ?? [])].filter((watcher) => watcher.side === side).length;
  }

  connected(game: string): Record<Side, boolean> {
    const elsewhere = this.#audiences.get(game)?.elsewhere ?? [];
    return bySide((side) => elsewhere.includes(side) || this.count(game, side) > 0);
  }

  /** Finds what other processes have done to these games. */
  async refresh(games: readonly string[]): Promise<void> {
    const ids = games.filter((id) => this.#audiences.has(id));
    if (ids.length === 0) return;
    const { database, games: store, rooms, now } = this.#hub;
    const refresh = ++this.#refreshes;
    const heads = await store.heads(ids);
    const present = await database.queries
      .selectFrom('presence')
      .innerJoin('processes', 'processes.id', 'presence.process')
      .select(['game', 'side'])
      .where('game', 'in', ids)
      .where('process', '!=', this.#process)
      .where('seen_at', '>', now() - GONE_MS)
      .execute();
    for (const id of ids) {
      const audience = this.#audiences.get(id);
      const head = heads.get(id);
      if (!audience || audience.refresh > refresh) continue;
      audience.refresh = refresh;
      if (head === undefined) {
        rooms.forget(id);
        for (const watcher of audience.watchers) watcher.gameRemoved();
        continue;
      }
      const elsewhere = SIDES.filter((each) =>
        present.some(({ game, side }) => game === id && side === each),
      );
      const changed = elsewhere.join() !== audience.elsewhere.join();
      audience.elsewhere = elsewhere;
      if (changed) for (const watcher of audience.watchers) watcher.presenceChanged();
      if (head > audience.room.ledger.revision) await this.#hub.attempt(() => audience.room.catchUp());
    }
  }

  /** Makes up for every announcement that was lost. */
  async sweep(): Promise<void> {
    const ids = [...this.#audiences.keys()];
    if (ids.length > 0 || this.#unsaved.size > 0) await this.#save();
    while (ids.length > 0) {
      await this.refresh(ids.splice(0, PAGE));
      await setImmediate();
    }
  }

  /** Removes what this process stored, and what any left that died before `before`. */
  async clear(before: number, own: boolean): Promise<void> {
    await this.#saving;
    const { queries } = this.#hub.database;
    await queries
      .deleteFrom('processes')
      .where((row) => row.or([row('seen_at', '<', before), row('id', '=', own ? this.#process : '')]))
      .execute();
    await queries
      .deleteFrom('presence')
      .where('process', 'not in', queries.selectFrom('processes').select('id'))
      .execute();
  }

  /** Saves wait for one another, and each takes all that is unsaved, so a crowd that arrives at once costs few writes. */
  #save(): Promise<void> {
    const saved = this.#saving.then(async () => {
      await setImmediate();
      await this.#beat();
      while (this.#unsaved.size > 0) await this.#write([...this.#unsaved].slice(0, PAGE));
    });
    this.#saving = saved.catch(() => null);
    return saved;
  }

  async #beat(): Promise<void> {
    const row = { id: this.#process, seen_at: this.#hub.now() };
    if (row.seen_at - this.#beatAt < HEARTBEAT_MS) return;
    // After a long silence, another process may have cleared this one's rows.
    if (row.seen_at - this.#beatAt > GONE_MS) for (const id of this.#audiences.keys()) this.#unsaved.add(id);
    const insert = this.#hub.database.queries.insertInto('processes').values(row);
    await insert.onConflict((on) => on.column('id').doUpdateSet(row)).execute();
    this.#beatAt = row.seen_at;
  }

  async #write(games: readonly string[]): Promise<void> {
    const { database } = this.#hub;
    const process = this.#process;
    const rows = games.flatMap((game) =>
      SIDES.filter((side) => this.count(game, side) > 0).map((side) => ({ game, side, process })),
    );
    for (const game of games) this.#unsaved.delete(game);
    try {
      await database.queries.transaction().execute(async (queries) => {
        await queries
          .deleteFrom('presence')
          .where('game', 'in', games)
          .where('process', '=', process)
          .execute();
        if (rows.length > 0) await queries.insertInto('presence').values(rows).execute();
      });
    } catch (fault) {
      for (const game of games) this.#unsaved.add(game);
      throw fault;
    }
    for (const game of games) database.announce(game);
  }
}
