import { LRUCache } from 'lru-cache';
import { loadFrom, type Catalog } from '../core/catalog.ts';
import { fail, type Result } from '../core/result.ts';
import { NO_GAME } from './refusals.ts';
import { Room, type RoomServices } from './room.ts';
import type { Start } from './database/rows.ts';

/** How much is kept of the games that no one has open. */
const IDLE = { max: 200, maxSize: 20_000_000 };

export interface Hold {
  readonly room: Room;
  release(): void;
}

/** The games in memory: each one that is in use, and a few that were lately. */
export class Rooms {
  readonly #services: RoomServices;
  readonly #games: Catalog;
  readonly #held = new Map<string, { readonly room: Promise<Room | null>; holders: number }>();
  readonly #idle = new LRUCache<string, Room>({
    ...IDLE,
    sizeCalculation: ({ ledger: { bytes } }) => 1 + bytes.rust + bytes.cobalt,
  });

  constructor(services: RoomServices, games: Catalog) {
    this.#services = services;
    this.#games = games;
  }

  get size(): number {
    return this.#held.size + this.#idle.size;
  }

  /** Gives a room that is up to date, and keeps it in memory until it is released. */
  async hold(id: string): Promise<Hold | null> {
    const entry = this.#held.get(id) ?? { room: this.#load(id), holders: 0 };
    this.#held.set(id, entry);
    entry.holders++;
    let room: Room | null = null;
    const release = (): void => {
      if (--entry.holders > 0 || this.#held.get(id) !== entry) return;
      this.#held.delete(id);
      if (room) this.#idle.set(id, room);
    };
    try {
      room = await entry.room;
      await room?.catchUp();
    } catch (fault) {
      release();
      throw fault;
    }
    if (!room) release();
    return room && { room, release };
  }

  async use<V>(id: string, work: (room: Room) => Promise<Result<V>>): Promise<Result<V>> {
    const hold = await this.hold(id);
    return hold ? work(hold.room).finally(() => hold.release()) : fail(NO_GAME);
  }

  forget(id: string): void {
    this.#held.delete(id);
    this.#idle.delete(id);
  }

  async #load(id: string): Promise<Room | null> {
    const idle = this.#idle.get(id);
    this.#idle.delete(id);
    const row = await this.#services.store.game(id);
    if (!row || idle) return (row && idle) ?? null;
    const start = JSON.parse(row.start) as Start;
    const game = await loadFrom(this.#games, start.record.format);
    if (!game)
      throw new Error(`A stored game is a ${start.record.format}, which this release does not have.`);
    return new Room(this.#services, game, row, start);
  }
}
