import { sameData } from '../../core/same-data.ts';
import { setAt, valueAt, type ValuePath } from './paths.ts';

export const isStandard = (value: unknown, standard: unknown, paths: readonly ValuePath[]): boolean =>
  paths.every((path) => sameData(valueAt(value, path), valueAt(standard, path)));

export const resetValues = <T>(value: T, standard: T, paths: readonly ValuePath[]): T =>
  paths.reduce((reset, path) => setAt(reset, path, valueAt(standard, path)), value);

/** Every table and number of a ruleset, without its name. */
export const everyValueOf = (ruleset: object): ValuePath[] =>
  Object.keys(ruleset).flatMap((key) => (['format', 'version', 'id', 'name'].includes(key) ? [] : [[key]]));
