import { SIDE_NAMES, SIDES, type Side } from '../../../core/sides.ts';

export type Options<T> = readonly (readonly [value: T, label: string])[];

export const plainOptions = <T extends string>(values: readonly T[]): Options<T> =>
  values.map((value) => [value, value]);

export const SIDE_OPTIONS: Options<Side> = SIDES.map((side) => [side, SIDE_NAMES[side]]);

export const sideOr = (neither: string): Options<Side | null> => [[null, neither], ...SIDE_OPTIONS];
