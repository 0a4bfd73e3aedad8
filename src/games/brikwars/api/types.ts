import type { ReadError as AnyReadError } from '../../../files/read-failure.ts';
import type { FileContents, FileOf } from '../../../match/file-readers.ts';
import type * as records from '../../../match/record.ts';
import type { BrikWarsTypes } from '../rules/contract.ts';
import type { Army } from '../rules/design/army.ts';
import type { Design } from '../rules/design/design.ts';
import type { Ruleset } from '../rules/ruleset.ts';

type Contents = FileContents<BrikWarsTypes, Ruleset> & { design: Design; army: Army };

export type GameRecord = records.GameRecord<BrikWarsTypes>;
export type Entry = records.Entry<BrikWarsTypes>;
export type FileKind = keyof Contents;
export type ReadFile = FileOf<Contents>;
export type ReadError = AnyReadError<FileKind>;
