import { setImmediate } from 'node:timers/promises';
import type { Catalog } from '../core/catalog.ts';
import { fail, type Result } from '../core/result.ts';
import { UNAVAILABLE } from '../online/failures.ts';
import { ONLINE_LIMITS, type OnlineLimits } from '../online/limits.ts';
import { faultText, isBug } from './faults.ts';
import { isPushService, Push, pushKeys } from './push.ts';
import { Quota } from './quotas.ts';
import { FAULT } from './refusals.ts';
import { Rooms } from './rooms.ts';
import { freshSeed, shortId } from './secrets.ts';
import type { Settings } from './settings.ts';
import type { Database } from './database/database.ts';
import { GameStore } from './database/game-store.ts';
import { migrateSchema } from './database/schema.ts';
import { Watched } from './watched.ts';

const SWEEP_MS = 2000;
const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/** The parts that every online request shares, and the work that runs in the background. */
export class Hub {
  readonly catalog: Catalog;
  readonly database: Database;
  readonly limits: OnlineLimits;
  readonly proxies: number;
  readonly publicUrl: string | null;
  readonly now: () => number;
  readonly freshSeed: () => number;
  readonly log: (line: string) => void;
  readonly mayPushTo: (endpoint: URL) => boolean;
  readonly games: GameStore;
  readonly rooms: Rooms;
  readonly watched: Watched;
  readonly push: Push;
  readonly requests: Quota;
  readonly creations: Quota;
  readonly #running = new Set<Promise<unknown>>();
  readonly #timers: NodeJS.Timeout[];
  #heavyWork: Promise<unknown> = Promise.resolve();
  #lastFault = { text: '', at: -Infinity };

  /** Each driver loads only when it is used. libsql is native, and some systems have no build of it. */
  static async open(settings: Settings): Promise<Hub> {
    const { storage } = settings;
    const database =
      'url' in storage
        ? (await import('./database/postgres.ts')).openPostgres(storage.url)
        : await (await import('./database/sqlite.ts')).openSqlite(storage.folder);
    try {
      await migrateSchema(database);
      const hub = new Hub(settings, await settings.catalog(), database, await pushKeys(database.queries));
      await database.listen((game) => void hub.attempt(() => hub.watched.refresh([game])));
      return hub;
    } catch (fault) {
      await database.close();
      throw fault;
    }
  }

  private constructor(
    settings: Settings,
    catalog: Catalog,
    database: Database,
    keys: Awaited<ReturnType<typeof pushKeys>>,
  ) {
    const { log, now = Date.now, sweepMs = SWEEP_MS } = settings;
    this.catalog = catalog;
    this.database = database;
    this.limits = { ...ONLINE_LIMITS, ...settings.limits };
    this.proxies = settings.proxies ?? 0;
    this.publicUrl = settings.publicUrl ?? null;
    this.now = now;
    this.freshSeed = settings.freshSeed ?? freshSeed;
    this.log = log;
    this.mayPushTo = settings.mayPushTo ?? isPushService;
    this.games = new GameStore(database);
    this.push = new Push(this, keys);
    const moved = this.push.moved.bind(this.push);
    this.rooms = new Rooms({ store: this.games, now, freshSeed: this.freshSeed, moved }, catalog);
    this.watched = new Watched(this);
    this.requests = new Quota(this.limits.requestsInTwoSeconds, 2000, now);
    this.creations = new Quota(this.limits.gamesInHour, HOUR_MS, now);
    this.#timers = [
      this.#every(sweepMs, () => this.watched.sweep()),
      this.#every(HOUR_MS, () => this.tidy()),
    ];
  }

  /** Answers a request. Whatever it throws is logged, and the client is told no more than that it failed. */
  async guarded<V>(work: () => Promise<Result<V>>): Promise<Result<V>> {
    const running = Promise.resolve().then(work);
    this.#running.add(running);
    try {
      return await running;
    } catch (fault) {
      this.#report(fault);
      return fail(isBug(fault) ? FAULT : UNAVAILABLE);
    } finally {
      this.#running.delete(running);
    }
  }

  /** Runs work that no one waits for. */
  async attempt(work: () => Promise<unknown>): Promise<void> {
    await this.guarded(async () => ({ ok: true, value: await work() }));
  }

  /** Heavy work is done a piece at a time, and every waiting order is taken between two pieces. */
  inTurn<V>(work: () => V | Promise<V>): Promise<V> {
    const done = this.#heavyWork.then(() => setImmediate()).then(work);
    this.#heavyWork = done.catch(() => null);
    return done;
  }

  async tidy(): Promise<void> {
    await this.games.removeIdle(this.now() - this.limits.idleDays * DAY_MS, (id) => {
      this.rooms.forget(id);
      this.log(`Game ${shortId(id)} is removed, as no one has played it for ${this.limits.idleDays} days.`);
    });
    await this.watched.clear(this.now() - DAY_MS, false);
  }

  /** Resolves once no request or background work is under way. */
  async idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.allSettled(this.#running);
  }

  async close(): Promise<void> {
    for (const timer of this.#timers) clearInterval(timer);
    await this.idle();
    await this.attempt(() => this.watched.clear(0, true));
    await this.database.close();
  }

  /** It runs at once too, and a slow run is never overlapped by the next. */
  #every(ms: number, work: () => Promise<void>): NodeJS.Timeout {
    let running: Promise<unknown> | null = null;
    const run = (): void => void (running ??= this.attempt(work).then(() => (running = null)));
    run();
    return setInterval(run, ms).unref();
  }

  /** In an outage every request fails alike, and one line in a while is enough. */
  #report(fault: unknown): void {
    const text = faultText(fault);
    if (text === this.#lastFault.text && this.now() - this.#lastFault.at < 10_000) return;
    this.#lastFault = { text, at: this.now() };
    this.log(`A request failed. ${text}`);
  }
}
