import { code, each, struct, type Schema } from '../../../../files/schema.ts';
import { amount } from '../../../../files/values.ts';
import {
  COMPLEX_IDS,
  GRADES,
  MISSILE_KINDS,
  PROGRAMMED_TYPES,
  UNIT_TYPES,
  type ComplexId,
  type Grade,
  type MissileSupply,
  type ProgrammedType,
  type Programs,
  type UnitType,
} from '../../rules/pieces.ts';

export const unitType: Schema<UnitType> = code(UNIT_TYPES);
export const programmedType: Schema<ProgrammedType> = code(PROGRAMMED_TYPES);
export const grade: Schema<Grade> = code(GRADES);
export const complexId: Schema<ComplexId> = code(COMPLEX_IDS);
export const programs: Schema<Programs> = struct<Programs>(each(PROGRAMMED_TYPES, unitType));
export const missileSupply: Schema<MissileSupply> = struct<MissileSupply>(each(MISSILE_KINDS, amount));
