import { plainOptions, type Options } from '../../../../ui/editor/fields/options.ts';
import { GRADES, UNIT_TYPES, type Grade, type UnitType } from '../../rules/pieces.ts';

export const TYPE_OPTIONS: Options<UnitType> = plainOptions(UNIT_TYPES);
export const GRADE_OPTIONS: Options<Grade> = plainOptions(GRADES);

export const BCPC_OPTIONS = [
  ['inferior', 'Inferior'],
  ['superior', 'Superior'],
] as const;
