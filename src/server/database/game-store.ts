import { setImmediate, setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Side } from '../../core/sides.ts';
import type { Database, Queries } from './database.ts';
import type { DigestRow, GameRow, StepRow } from './rows.ts';

/** No query takes more rows than this, so none holds up the others for long. */
export const PAGE = 200;

const BATCH = 50;
/** A commit costs more than an order does, so a server with several games in play spaces its commits this far apart. */
const COMMIT_GAP_MS = 24;

const keyOf = ({ game, revision, side, retry_key }: Omit<StepRow, 'at' | 'version' | 'deed'>): string =>
  `${game} ${revision} ${side} ${retry_key}`;

const HEAD = sql<number>`coalesce((select max(revision) from steps where steps.game = games.id), 0)`;
const ACTIVE_AT = sql<number>`coalesce(
  (select at from steps where steps.game = games.id order by revision desc limit 1), games.created_at)`;

/** The queries on games and their steps. */
export class GameStore {
  readonly #database: Database;
  readonly #queries: Queries;
  #batch: { readonly steps: StepRow[]; readonly added: Promise<Set<string>> } | null = null;
  #lastCommit: { readonly at: number; readonly steps: readonly StepRow[] } = { at: 0, steps: [] };

  constructor(database: Database) {
    this.#database = database;
    this.#queries = database.queries;
  }

  /** A game that is there already stays as it is. */
  async create(game: GameRow): Promise<void> {
    await this.#queries
      .insertInto('games')
      .values(game)
      .onConflict((on) => on.doNothing())
      .execute();
  }

  game(id: string): Promise<GameRow | undefined> {
    return this.#queries.selectFrom('games').selectAll().where('id', '=', id).executeTakeFirst();
  }

  /**
   * False if its revision or its retry key is taken. Steps that arrive together share one commit,
   * so a server that falls behind waits for the disk less often.
   */
  append(step: StepRow): Promise<boolean> {
    if (!this.#batch || this.#batch.steps.length >= BATCH) {
      const steps: StepRow[] = [];
      this.#batch = { steps, added: this.#commitDue(step).then(() => this.#insert(steps)) };
    }
    this.#batch.steps.push(step);
    return this.#batch.added.then((added) => added.has(keyOf(step)));
  }

  stepsAfter(game: string, revision: number): Promise<StepRow[]> {
    const steps = this.#queries.selectFrom('steps').selectAll().where('game', '=', game);
    return steps.where('revision', '>', revision).orderBy('revision').limit(PAGE).execute();
  }

  stepWithKey(game: string, side: Side, key: string): Promise<StepRow | undefined> {
    const steps = this.#queries.selectFrom('steps').selectAll().where('game', '=', game);
    return steps.where('side', '=', side).where('retry_key', '=', key).executeTakeFirst();
  }

  /** The last revision of each of these games that still exists. */
  async heads(ids: readonly string[]): Promise<Map<string, number>> {
    const games = this.#queries.selectFrom('games').select(['id', HEAD.as('head')]);
    const rows = await games.where('id', 'in', ids).execute();
    return new Map(rows.map(({ id, head }) => [id, head]));
  }

  /** Only one that is up to date. */
  async digest(id: string): Promise<string | undefined> {
    const digests = this.#queries.selectFrom('digests').innerJoin('games', 'games.id', 'digests.game');
    const current = digests.select('digest').where('game', '=', id).where('revision', '=', HEAD);
    return (await current.executeTakeFirst())?.digest;
  }

  async saveDigest(row: DigestRow): Promise<void> {
    const insert = this.#queries.insertInto('digests').values(row);
    await insert.onConflict((on) => on.column('game').doUpdateSet(row)).execute();
  }

  /** Removes the games in which nothing has been done since then, and lets other work run between them. */
  async removeIdle(since: number, removed: (id: string) => void): Promise<void> {
    const old = this.#queries.selectFrom('games').where('created_at', '<', since).orderBy('id').limit(PAGE);
    for (let after = ''; ;) {
      const games = await old
        .select(['id', ACTIVE_AT.as('activeAt')])
        .where('id', '>', after)
        .execute();
      if (games.length === 0) return;
      for (const { id, activeAt } of games) {
        after = id;
        if (activeAt >= since) continue;
        await this.#queries.deleteFrom('games').where('id', '=', id).where(ACTIVE_AT, '<', since).execute();
        removed(id);
        await setImmediate();
      }
      await setImmediate();
    }
  }

  #commitDue({ game }: StepRow): Promise<void> {
    const { at, steps } = this.#lastCommit;
    const wait = steps.every((step) => step.game === game) ? 0 : at + COMMIT_GAP_MS - performance.now();
    return wait > 0 ? setTimeout(wait) : setImmediate();
  }

  async #insert(steps: StepRow[]): Promise<Set<string>> {
    this.#lastCommit = { at: performance.now(), steps };
    if (this.#batch?.steps === steps) this.#batch = null;
    // Two processes that took their locks in different orders could each wait for the other.
    const sorted = steps.toSorted((a, b) => (a.game < b.game ? -1 : 1));
    const insert = this.#queries
      .insertInto('steps')
      .values(sorted)
      .onConflict((on) => on.doNothing());
    const added = await insert.returning(['game', 'revision', 'side', 'retry_key']).execute();
    for (const { game } of added) this.#database.announce(game);
    return new Set(added.map(keyOf));
  }
}
