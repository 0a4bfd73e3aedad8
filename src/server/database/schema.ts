import { sql } from 'kysely';
import type { Database } from './database.ts';

const OF_GAME = 'game text not null references games (id) on delete cascade';

/** Each version's statements, which both databases understand. Versions are added and never changed. */
export const SCHEMA: readonly (readonly string[])[] = [
  [
    'create table games (id text primary key, created_at bigint not null, start text not null)',
    'create index games_by_age on games (created_at, id)',
    `create table steps (${OF_GAME}, revision integer not null, side text not null, retry_key text not null,
      at bigint not null, version integer not null, deed text not null,
      primary key (game, revision), unique (game, side, retry_key))`,
    `create table digests (${OF_GAME} primary key, revision integer not null, digest text not null)`,
    `create table devices (${OF_GAME}, side text not null, endpoint text not null, p256dh text not null,
      auth text not null, added_at bigint not null, primary key (game, side, endpoint))`,
    'create table processes (id text primary key, seen_at bigint not null)',
    `create table presence (game text not null, side text not null, process text not null,
      primary key (game, side, process))`,
    'create table settings (name text primary key, value text not null)',
  ],
];

/**
 * Brings the tables up to date, all or nothing. Kysely's own migrator takes no lock on SQLite,
 * so two servers that start at once on one folder would both run it.
 */
export function migrateSchema(database: Database, schema = SCHEMA): Promise<void> {
  return database.alone(async (queries) => {
    await sql`create table if not exists schema_versions (version integer primary key)`.execute(queries);
    const done = (await queries.selectFrom('schema_versions').select('version').execute()).length;
    if (done > schema.length)
      throw new Error(
        `The database is from a newer release: its schema is ${done}, and this one knows ${schema.length}.`,
      );
    for (const [n, statements] of schema.slice(done).entries()) {
      for (const statement of statements) await sql.raw(statement).execute(queries);
      await queries
        .insertInto('schema_versions')
        .values({ version: done + n + 1 })
        .execute();
    }
  });
}
