/**
 * Turns data of one version into that of the next, `version` included, with every part that it holds.
 * `kind` is what follows the slash in its format, such as `scenario`. The data has not been checked yet.
 */
export type Migration = (data: unknown, kind: string) => unknown;

/** All of a game's formats share one version. Maps belong to no game, and have their own. */
export const latestVersion = (migrations: readonly Migration[]): number => migrations.length + 1;

/** Brings data from a file or from storage up to today's version. The caller refuses a later version first. */
export function migrate(
  migrations: readonly Migration[],
  kind: string,
  version: number,
  data: unknown,
): unknown {
  return migrations.slice(version - 1).reduce((older, step) => step(older, kind), data);
}
