import { isObject } from '../core/data.ts';
import type { Contents } from '../core/formats.ts';
import type { Game } from '../core/game.ts';
import { latestVersion, migrate } from '../core/migrate.ts';
import { MAP_MIGRATIONS } from '../hex/map.ts';
import { without } from './inherit.ts';
import { ReadFailure } from './read-failure.ts';
import { code, fieldOf, readWith, scalar, type Fields } from './schema.ts';
import { numberOf, text, wholeNumber } from './values.ts';
import { slugOf } from './write.ts';

/** The formats that share a prefix and a version: one game's, or the maps. */
export type Family = Pick<Game, 'id' | 'migrations'>;

/** Maps belong to every game. Their prefix is the product's name. */
export const MAPS: Family = { id: 'salvage-wars', migrations: MAP_MIGRATIONS };

export const familyOf = (game: Family, kind: string): Family => (kind === 'map' ? MAPS : game);

export const formatOf = ({ id }: Family, kind: string): string => `${id}/${kind}`;

const version = wholeNumber('a version number, such as 1', 1, Infinity);

/** The refusal for data that a later release made; otherwise null. */
export function whyTooNew({ migrations }: Family, kind: string, data: unknown): ReadFailure | null {
  const [given, latest] = [numberOf(fieldOf(data, 'version')) ?? 0, latestVersion(migrations)];
  if (given <= latest) return null;
  return new ReadFailure(
    'newer-version',
    `This ${kind} was made by a newer Salvage Wars: it is version ${given}, and this one reads up to ${latest}. Update the game to open it.`,
    { path: ['version'] },
  );
}

/** Brings data up to today's version. A part that gives no version has been migrated with the file around it. */
export function migrated(family: Family, kind: string, data: unknown): unknown {
  const latest = latestVersion(family.migrations);
  const given = readWith(version, fieldOf(data, 'version') ?? latest, ['version']);
  const tooNew = whyTooNew(family, kind, data);
  if (tooNew) throw tooNew;
  const rest = given < latest && without(data, 'version');
  // A step may rely on `version` being a number under that very key, however the file spelt it.
  return isObject(rest) ? migrate(family.migrations, kind, given, { ...rest, version: given }) : data;
}

/** The two fields that every kind starts with. */
export function heading<T extends Contents>(
  family: Family,
  kind: string,
): Fields<Pick<T, 'format' | 'version'>> {
  const latest = latestVersion(family.migrations);
  return {
    format: code([formatOf(family, kind)]),
    version: scalar(String(latest), (value) => (numberOf(value) === latest ? latest : undefined)),
  } as Fields<Pick<T, 'format' | 'version'>>;
}

/** What a part need not say of itself: its format, its version, and an id made from its name. */
export function titleFor(family: Family, kind: string, data: unknown, name: string): object {
  const given = readWith(text, fieldOf(data, 'name') ?? name, ['name']);
  const version = latestVersion(family.migrations);
  return { format: formatOf(family, kind), version, id: slugOf(given) || 'custom', name };
}
