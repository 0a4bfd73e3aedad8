import type { ReadError as AnyReadError } from '../../../../files/read-failure.ts';
import {
  fileReaders,
  type FileContents,
  type FileKind,
  type FileOf,
  type FileReaders,
} from '../../../../match/file-readers.ts';
import { SALVAGE_WARS } from '../../game.ts';
import type { SalvageTypes } from '../../rules/contract.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import { FORMATS } from '../formats.ts';

export type { FileKind };
export type ReadError = AnyReadError<FileKind>;
export type ReadFile = FileOf<FileContents<SalvageTypes, Ruleset>>;

export const {
  readFile,
  parseGame,
  parseScenario,
  parseMap,
  parseRuleset,
}: FileReaders<SalvageTypes, Ruleset> = fileReaders(SALVAGE_WARS, FORMATS);
