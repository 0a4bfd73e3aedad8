import type { Formats } from '../core/formats.ts';
import type { Game } from '../core/game.ts';
import { ok, type Result } from '../core/result.ts';
import type { GameTypes } from '../core/rules.ts';
import type { ReadError } from '../files/read-failure.ts';
import { parseFile, readParsed, type ReadOptions } from '../files/read-text.ts';
import type { HexMap } from '../hex/map.ts';
import { fileTypesOf } from './read-file.ts';
import type { GameRecord } from './record.ts';

/** What each kind of a game's files holds. */
export interface FileContents<T extends GameTypes, Ruleset> {
  game: GameRecord<T>;
  scenario: T['scenario'];
  map: HexMap;
  ruleset: Ruleset;
}

export type FileKind = keyof FileContents<GameTypes, unknown>;

export type FileOf<Contents> = {
  [K in keyof Contents]: { readonly kind: K; readonly value: Contents[K]; readonly warnings?: string[] };
}[keyof Contents];

type Parser<V> = (input: Uint8Array | string) => Result<V, ReadError<FileKind>>;

/** The readers that a game's package entry exports. What they give is frozen. */
export interface FileReaders<T extends GameTypes, Ruleset, Others = unknown> {
  /** Reads a file of any of the four kinds, or of the game's `Others`. */
  readonly readFile: (
    input: Uint8Array | string,
    options?: ReadOptions,
  ) => Result<FileOf<FileContents<T, Ruleset> & Others>, ReadError<FileKind | (keyof Others & string)>>;
  readonly parseGame: Parser<GameRecord<T>>;
  readonly parseScenario: Parser<T['scenario']>;
  readonly parseMap: Parser<HexMap>;
  readonly parseRuleset: Parser<Ruleset>;
}

export function fileReaders<T extends GameTypes, Ruleset, Others = unknown>(
  game: Game<T>,
  formats: Formats<T>,
): FileReaders<T, Ruleset, Others> {
  type Read = ReturnType<FileReaders<T, Ruleset>['readFile']>;
  const types = fileTypesOf(game, formats);
  const readFile = (input: Uint8Array | string, options?: ReadOptions): Read =>
    readParsed(game, types, parseFile(input), options) as Read;
  const parserOf =
    <V>(kind: FileKind): Parser<V> =>
    (input) => {
      const result = readFile(input, { kind });
      return result.ok ? ok(result.value.value as V) : result;
    };
  return {
    readFile: readFile as FileReaders<T, Ruleset, Others>['readFile'],
    parseGame: parserOf('game'),
    parseScenario: parserOf('scenario'),
    parseMap: parserOf('map'),
    parseRuleset: parserOf('ruleset'),
  };
}
