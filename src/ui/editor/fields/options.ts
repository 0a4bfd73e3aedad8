import { SIDE_NAMES, SIDES, type Side } from '../../../core/sides.ts';
import { GRADES, UNIT_TYPES, type Grade, type UnitType } from '../../../games/salvage-wars/rules/pieces.ts';

export type Options<T> = readonly (readonly [value: T, label: string])[];

export const plainOptions = <T extends string>(values: readonly T[]): Options<T> =>
  values.map((value) => [value, value]);

export const TYPE_OPTIONS: Options<UnitType> = plainOptions(UNIT_TYPES);
export const GRADE_OPTIONS: Options<Grade> = plainOptions(GRADES);
export const SIDE_OPTIONS: Options<Side> = SIDES.map((side) => [side, SIDE_NAMES[side]]);

export const sideOr = (neither: string): Options<Side | null> => [[null, neither], ...SIDE_OPTIONS];

export const BCPC_OPTIONS = [
  ['inferior', 'Inferior'],
  ['superior', 'Superior'],
] as const;
