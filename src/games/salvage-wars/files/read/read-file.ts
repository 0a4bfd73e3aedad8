import { ok, type Result } from '../../../../core/result.ts';
import type { ReadError as AnyReadError } from '../../../../files/read-failure.ts';
import { parseFile, readParsed, type ReadOptions } from '../../../../files/read-text.ts';
import type { HexMap } from '../../../../hex/map.ts';
import { fileTypesOf } from '../../../../match/read-file.ts';
import { SALVAGE_WARS } from '../../game.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { FORMATS } from '../formats.ts';
import type { SalvageRecord } from '../record.ts';

interface Contents {
  game: SalvageRecord;
  scenario: Scenario;
  map: HexMap;
  ruleset: Ruleset;
}

export type FileKind = keyof Contents;
export type ReadError = AnyReadError<FileKind>;
export type ReadFile = {
  [K in FileKind]: { readonly kind: K; readonly value: Contents[K]; readonly warnings?: string[] };
}[FileKind];

const TYPES = fileTypesOf(SALVAGE_WARS, FORMATS);

/** Reads a Salvage Wars file of any of the four kinds. What it gives is frozen. */
export const readFile = (input: Uint8Array | string, options?: ReadOptions): Result<ReadFile, ReadError> =>
  readParsed(SALVAGE_WARS, TYPES, parseFile(input), options) as Result<ReadFile, ReadError>;

type Parser<K extends FileKind> = (input: Uint8Array | string) => Result<Contents[K], ReadError>;

function parserOf<K extends FileKind>(kind: K): Parser<K> {
  return (input) => {
    const result = readFile(input, { kind });
    return result.ok ? ok(result.value.value as Contents[K]) : result;
  };
}

export const parseGame: Parser<'game'> = parserOf('game');
export const parseScenario: Parser<'scenario'> = parserOf('scenario');
export const parseMap: Parser<'map'> = parserOf('map');
export const parseRuleset: Parser<'ruleset'> = parserOf('ruleset');
