import type { Kysely } from 'kysely';
import type { Tables } from './rows.ts';

export type Queries = Kysely<Tables>;

/** What differs between SQLite and PostgreSQL. */
export interface Database {
  readonly queries: Queries;
  /** Runs `work` in a transaction that no other process's overlaps. */
  alone(work: (queries: Queries) => Promise<void>): Promise<void>;
  /** Tells the other processes that a game has changed. It may be lost, so they also sweep. */
  announce(game: string): void;
  /** Resolves once it listens, or has failed to and will try again. */
  listen(hear: (game: string) => void): Promise<void>;
  close(): Promise<void>;
}
