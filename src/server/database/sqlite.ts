import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Kysely, sql, SqliteDialect, type SqliteStatement } from 'kysely';
import Sqlite from 'libsql';
import { LRUCache } from 'lru-cache';
import type { Database } from './database.ts';
import type { Tables } from './rows.ts';

const BUSY_MS = 5000;

/** SQLite does not wait for the lock that this change needs, so of two servers that start at once, one must try again. */
async function switchToWal(file: Sqlite.Database): Promise<void> {
  for (let waited = 0; ; waited += 50) {
    try {
      return void file.exec('pragma journal_mode = wal');
    } catch (fault) {
      if (waited >= BUSY_MS || !String(fault).includes('locked')) throw fault;
      await setTimeout(50);
    }
  }
}

/** libsql binds every number as a real, which `limit` and a `bigint` key do not always take. */
const bindable = (values: readonly unknown[]): unknown[] =>
  values.map((value) => (Number.isInteger(value) ? BigInt(value as number) : value));

function prepare(file: Sqlite.Database, text: string): SqliteStatement {
  const statement = file.prepare(text);
  return {
    reader: statement.reader,
    all: (values) => statement.all(bindable(values)),
    run: (values) => statement.run(bindable(values)),
    iterate: (values) => statement.iterate(bindable(values)),
  };
}

export async function openSqlite(folder: string): Promise<Database> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = new Sqlite(join(folder, 'games.sqlite'));
  file.exec(`pragma busy_timeout = ${BUSY_MS}`);
  await switchToWal(file);
  file.exec('pragma synchronous = full; pragma foreign_keys = on');
  // Kysely prepares a statement for each query, and each holds native memory until it is collected.
  const statements = new LRUCache<string, SqliteStatement>({
    max: 200,
    memoMethod: (text) => prepare(file, text),
  });
  const database = { prepare: (text: string) => statements.memo(text), close: () => void file.close() };
  const queries = new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });
  return {
    queries,
    alone: (work) =>
      queries.connection().execute(async (connection) => {
        await sql`begin immediate`.execute(connection);
        try {
          await work(connection);
          await sql`commit`.execute(connection);
        } finally {
          if (file.inTransaction) file.exec('rollback');
        }
      }),
    // A second server on the same folder learns of changes by its sweep.
    announce: () => {},
    listen: async () => {},
    close: () => queries.destroy(),
  };
}
