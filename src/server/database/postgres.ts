import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { newToken } from '../../online/links.ts';
import type { Database } from './database.ts';
import type { Tables } from './rows.ts';

const CHANNEL = 'salvage_wars';
/** Any number will do that no other program on the database locks. */
const SCHEMA_LOCK = 49_771_979;
const TIMEOUT_MS = 10_000;
const RELISTEN_MS = 1000;

/** Every `bigint` here is a time, which a number holds exactly. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

/** A dropped connection also fails its query, which reports it. Without a listener, it would end the process. */
const ignore = (): void => {};

/** Listens on a connection of its own, and on a new one whenever that is lost. Gives the way to stop. */
async function keepListening(config: pg.ClientConfig, hear: (payload: string) => void): Promise<() => void> {
  let client: pg.Client;
  let timer: NodeJS.Timeout | undefined;
  const hangUp = (): void => void client.removeAllListeners('end').end().catch(ignore);
  async function connect(): Promise<void> {
    const own = (client = new pg.Client(config));
    own.on('error', () => void own.end().catch(ignore));
    own.once('end', () => (timer = setTimeout(() => void connect(), RELISTEN_MS)));
    own.on('notification', ({ payload = '' }) => hear(payload));
    await own
      .connect()
      .then(() => own.query(`listen ${CHANNEL}`))
      .catch(() => own.end().catch(ignore));
  }
  await connect();
  return () => {
    clearTimeout(timer);
    hangUp();
  };
}

export function openPostgres(url: string): Database {
  const config = {
    connectionString: url,
    types,
    keepAlive: true,
    keepAliveInitialDelayMillis: TIMEOUT_MS,
    connectionTimeoutMillis: TIMEOUT_MS,
  };
  // A connection whose query timed out goes back into the pool, so each is replaced after a while.
  const pool = new pg.Pool({ ...config, query_timeout: TIMEOUT_MS, maxLifetimeSeconds: 60 });
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  const queries = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  const self = newToken();
  let stopListening = ignore;
  return {
    queries,
    alone: (work) =>
      queries.transaction().execute(async (transaction) => {
        await sql`select pg_advisory_xact_lock(${SCHEMA_LOCK})`.execute(transaction);
        await work(transaction);
      }),
    announce: (game) =>
      void pool.query('select pg_notify($1, $2)', [CHANNEL, `${self} ${game}`]).catch(ignore),
    async listen(hear) {
      stopListening = await keepListening(config, (payload) => {
        const [sender, game = ''] = payload.split(' ');
        if (sender !== self) hear(game);
      });
    },
    close() {
      stopListening();
      return queries.destroy();
    },
  };
}
