import { loadFrom, type Catalog } from '../core/catalog.ts';
import type { Contents, FileType, Formats } from '../core/formats.ts';
import type { Game } from '../core/game.ts';
import { known } from '../core/known.ts';
import { ok, type Result } from '../core/result.ts';
import type { AnyScenario } from '../core/rules.ts';
import { MAP_TYPE } from '../files/map-type.ts';
import type { ReadError } from '../files/read-failure.ts';
import {
  parseFile,
  readParsed,
  type FileTypes,
  type ReadFile,
  type ReadOptions,
} from '../files/read-text.ts';
import type { HexMap } from '../hex/map.ts';
import { recordType } from './read-record.ts';
import type { GameRecord } from './record.ts';

/** Every kind of file that a game reads and writes, by what follows the slash in its format. */
export const fileTypesOf = (game: Game, formats: Formats): FileTypes => ({
  game: recordType(game, formats),
  scenario: formats.scenario,
  map: MAP_TYPE,
  ...formats.otherKinds,
});

export interface AnyFile extends ReadFile {
  /** A map belongs to every game, and has the catalog's first here. */
  readonly game: Game;
  /** Checks, describes and writes it. */
  readonly type: FileType;
}

interface SharedKinds {
  game: GameRecord;
  scenario: AnyScenario;
  map: HexMap;
}

export const isKind = <K extends keyof SharedKinds>(
  file: AnyFile,
  kind: K,
): file is AnyFile & { readonly value: SharedKinds[K] } => file.kind === kind;

async function gameFor(catalog: Catalog, format: string): Promise<{ game: Game; types: FileTypes }> {
  const named = (await loadFrom(catalog, format)) ?? (await Object.values(catalog)[0]?.());
  const game = known(named, 'catalog');
  return { game, types: fileTypesOf(game, await game.formats()) };
}

/** Reads a file of any kind and any game. Only the game that its format names is loaded. */
export async function readAnyFile(
  catalog: Catalog,
  input: Uint8Array | string,
  options: ReadOptions = {},
): Promise<Result<AnyFile, ReadError>> {
  const parsed = parseFile(input);
  const { game, types } = await gameFor(catalog, parsed.format);
  const file = readParsed(game, types, parsed, options);
  return file.ok ? ok({ ...file.value, game, type: known(types[file.value.kind], 'such file') }) : file;
}

/** The text of the file that holds a value of any kind and any game. */
export async function writeAnyFile(catalog: Catalog, value: Contents): Promise<string> {
  const { types } = await gameFor(catalog, value.format);
  return known(types[value.format.split('/')[1] ?? ''], `format ${value.format}`).write(value);
}
