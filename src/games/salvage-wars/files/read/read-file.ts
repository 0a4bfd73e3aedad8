import type { Path } from '../../../../core/data.ts';
import { frozen } from '../../../../core/frozen.ts';
import { fail, ok, type Failure, type Result } from '../../../../core/result.ts';
import { count } from '../../../../core/text.ts';
import { dataOf } from '../../../../files/data.ts';
import { decode } from '../../../../files/decode.ts';
import { lineAndColumn, offsetOf, parseStart } from '../../../../files/json.ts';
import type { FileKind } from '../../../../files/kinds.ts';
import { pathText, ReadFailure, type ReadCode } from '../../../../files/read-failure.ts';
import { readMap } from '../../../../files/read-map.ts';
import { fieldOf } from '../../../../files/schema.ts';
import { kindOf, newerFlaw } from '../../../../files/versions.ts';
import type { HexMap } from '../../../../hex/map.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { mapFaults, mapProblems, problemsOf, rulesetProblems, type Problem } from '../problems/problems.ts';
import type { SalvageRecord } from '../record.ts';
import { readGame } from './game.ts';
import { readRuleset } from './ruleset.ts';
import { readScenario } from './scenario.ts';

interface Contents {
  game: SalvageRecord;
  scenario: Scenario;
  map: HexMap;
  ruleset: Ruleset;
}

export type ReadFile = { [K in FileKind]: { readonly kind: K; readonly value: Contents[K] } }[FileKind];

/** `message` holds the place and the cause, ready to show. */
export interface ReadError extends Failure {
  readonly code: ReadCode;
  readonly path: Path;
  /** Both count from 1. They are left out where the whole file is at fault. */
  readonly line?: number;
  readonly column?: number;
  /** With `wrong-kind`: what the file is instead. */
  readonly kind?: FileKind;
}

export interface ReadOptions {
  /** Lets a scenario, map or ruleset through with errors, for an editor to mend, as long as its map can be drawn. */
  readonly draft?: boolean;
}

function accepted<T>(value: T, problems: readonly Problem[], base: Path = []): T {
  const [error, ...others] = problems.filter(({ severity }) => severity === 'error');
  if (!error) return value;
  const more = others.length > 0 ? ` (${count(others.length, 'more error')} after this one.)` : '';
  throw new ReadFailure('unplayable', error.message + more, { path: [...base, ...error.path] });
}

const READERS: { readonly [K in FileKind]: (data: unknown, options: ReadOptions) => Contents[K] } = {
  game: readGame,
  scenario(data, { draft }) {
    const scenario = readScenario(data);
    return draft
      ? accepted(scenario, mapFaults(scenario.map), ['map'])
      : accepted(scenario, problemsOf(scenario));
  },
  map(data, { draft }) {
    const map = readMap(data);
    return accepted(map, draft ? mapFaults(map) : mapProblems(map));
  },
  ruleset(data, { draft }) {
    const ruleset = readRuleset(data);
    return accepted(ruleset, draft ? [] : rulesetProblems(ruleset));
  },
};

function errorOf({ code, message, where }: ReadFailure, text: string): ReadError {
  const { path = [], kind } = where;
  const offset = where.offset ?? (where.path && offsetOf(text, path));
  if (offset === undefined) return { code, message, path, ...(kind && { kind }) };
  const { line, column } = lineAndColumn(text, offset);
  const place = `Line ${line}, column ${column}${path.length > 0 ? `, at ${pathText(path)}` : ''}`;
  return { code, message: `${place}: ${message}`, path, line, column };
}

function read(
  input: Uint8Array | string,
  wanted: FileKind | null,
  options: ReadOptions,
): Result<ReadFile, ReadError> {
  let text = '';
  try {
    text = decode(input);
    const data = dataOf(text);
    const kind = kindOf(data);
    if (wanted && kind !== wanted)
      throw new ReadFailure('wrong-kind', `This file is a ${kind}, not a ${wanted}.`, { kind });
    if ((fieldOf(data, 'version') ?? null) === null)
      throw new ReadFailure('invalid', 'The file does not say its "version". Add "version": 1.', {
        path: [],
      });
    return ok({ kind, value: frozen(READERS[kind](data, options)) } as ReadFile);
  } catch (error) {
    if (!(error instanceof ReadFailure)) throw error;
    // Limits may widen, so a file past one of ours may be sound in the release that wrote it.
    const newer = error.code === 'over-limit' ? newerFlaw(parseStart(text)) : null;
    return fail(errorOf(newer ?? error, text));
  }
}

/** Reads a file of any of the four kinds. What it gives is frozen. */
export const readFile = (
  input: Uint8Array | string,
  options: ReadOptions = {},
): Result<ReadFile, ReadError> => read(input, null, options);

type Parser<K extends FileKind> = (input: Uint8Array | string) => Result<Contents[K], ReadError>;

function parserOf<K extends FileKind>(kind: K): Parser<K> {
  return (input) => {
    const result = read(input, kind, {});
    return result.ok ? ok(result.value.value as Contents[K]) : result;
  };
}

export const parseGame: Parser<'game'> = parserOf('game');
export const parseScenario: Parser<'scenario'> = parserOf('scenario');
export const parseMap: Parser<'map'> = parserOf('map');
export const parseRuleset: Parser<'ruleset'> = parserOf('ruleset');
