import type { ReadError as AnyReadError } from '../../../files/read-failure.ts';
import type { FileContents, FileKind, FileOf } from '../../../match/file-readers.ts';
import type * as records from '../../../match/record.ts';
import type { HelltankTypes } from '../rules/contract.ts';
import type { Ruleset } from '../rules/ruleset.ts';

export type GameRecord = records.GameRecord<HelltankTypes>;
export type Entry = records.Entry<HelltankTypes>;
export type ReadFile = FileOf<FileContents<HelltankTypes, Ruleset>>;
export type ReadError = AnyReadError<FileKind>;
