import { loadFrom, type Catalog } from '../core/catalog.ts';
import { isObject } from '../core/data.ts';
import type { Game } from '../core/game.ts';
import { latestVersion, migrate, type Migration } from '../core/migrate.ts';
import { fail, ok, type Failure, type Result } from '../core/result.ts';

/** What every stored game and draft begins with. */
export interface Versioned {
  readonly format: string;
  readonly version: number;
}

export const isVersioned = (data: unknown): data is Versioned & Record<string, unknown> =>
  isObject(data) &&
  typeof data.format === 'string' &&
  Number.isInteger(data.version) &&
  Number(data.version) > 0;

const NEWER: Failure = {
  code: 'newer',
  message: 'This was saved by a newer version of the game. Reload the page to update.',
};

const NOT_LOADED: Failure = {
  code: 'not-loaded',
  message: 'The game that this belongs to could not be loaded. Check your connection, and reload the page.',
};

/** The game that a format belongs to. Only that game's code is loaded. */
export const gameFor = (games: Catalog, format: string): Promise<Result<Game>> =>
  loadFrom(games, format).then(
    (game) => (game ? ok(game) : fail(NEWER)),
    () => fail(NOT_LOADED),
  );

/** Brings stored data up to today's version, as a file is. It gives null for data that a step cannot take. */
export function upgrade(migrations: readonly Migration[], data: Versioned): Result<unknown> {
  const { format, version } = data;
  if (version > latestVersion(migrations)) return fail(NEWER);
  try {
    return ok(migrate(migrations, format.slice(format.indexOf('/') + 1), version, data));
  } catch {
    return ok(null);
  }
}
