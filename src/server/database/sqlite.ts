import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Kysely, SqliteDialect, type SqliteStatement } from 'kysely';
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

/**
 * libsql never resets a prepared statement that found the file locked, and until then SQLite commits no later write,
 * though it reports success. `exec` has no such fault, so it takes the lock before any prepared statement writes.
 */
function withLock<V>(file: Sqlite.Database, write: () => V): V {
  if (file.inTransaction) return write();
  file.exec('begin immediate');
  try {
    const result = write();
    file.exec('commit');
    return result;
  } finally {
    if (file.inTransaction) file.exec('rollback');
  }
}

/** The statements with which Kysely runs a transaction. These too go through `exec`. */
const TRANSACTION = new Map([
  ['begin', 'begin immediate'],
  ['commit', 'commit'],
  ['rollback', 'rollback'],
]);

function prepare(file: Sqlite.Database, text: string): SqliteStatement {
  const statement = file.prepare(text);
  const control = TRANSACTION.get(text);
  const guard = <V>(run: () => V): V => (text.startsWith('select') ? run() : withLock(file, run));
  return {
    reader: statement.reader,
    all: (values) => guard(() => statement.all(values)),
    run(values) {
      if (!control) return guard(() => statement.run(values));
      file.exec(control);
      return { changes: 0, lastInsertRowid: 0 };
    },
    iterate: (values) => statement.iterate(values),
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
    alone: (work) => queries.transaction().execute(work),
    // A second server on the same folder learns of changes by its sweep.
    announce: () => {},
    listen: async () => {},
    close: () => queries.destroy(),
  };
}
