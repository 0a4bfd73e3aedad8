import { refuse, type Refusal } from '../../../core/result.ts';
import { SIDE_NAMES, type Side } from '../../../core/sides.ts';
import { count } from '../../../core/text.ts';
import { isInside, specOf } from './lookup.ts';
import {
  isProgrammed,
  PROGRAMMED_TYPES,
  type ProgrammedType,
  type UnitRef,
  type UnitType,
} from './pieces.ts';
import { emit, type OrderRule, type Resolution } from './resolution.ts';
import type { KnownState, PublicState } from './state.ts';

/** The type whose program binds this unit, or null if none does. */
export const programmedTypeOf = (
  state: Pick<PublicState, 'scenario'>,
  { type }: Pick<UnitRef, 'type'>,
): ProgrammedType | null => (specOf(state, type).attacks === 'program' && isProgrammed(type) ? type : null);

/** 6.1: whether a unit's program lets it attack a type; null where the position does not show the program. */
export function programAllows(state: KnownState, unit: UnitRef, target: UnitType): boolean | null {
  const type = programmedTypeOf(state, unit);
  const program = type === null ? target : state.programs[unit.side][type];
  return program === null ? null : program === target;
}

/** 6.1. A program that the position does not show is refused alike for every target, so nothing leaks. */
export function checkProgram(state: KnownState, unit: UnitRef, target: UnitType): Refusal | null {
  const { type } = unit;
  const allows = programAllows(state, unit, target);
  if (allows) return null;
  return allows === null
    ? refuse('secret-program', '6.3', `${SIDE_NAMES[unit.side]}’s ${type} program is secret.`)
    : refuse(
        'wrong-program',
        '6.1',
        `${SIDE_NAMES[unit.side]}’s ${type}s are not programmed to attack ${target}s.`,
      );
}

/** 6.2 */
export function checkReprogram(state: PublicState, side: Side, type: ProgrammedType): Refusal | null {
  const outside = state.units.filter(
    (unit) => unit.side === side && unit.type === type && !isInside(state, unit),
  );
  if (outside.length === 0) return null;
  return refuse(
    'not-inside',
    '6.2',
    `All your ${type}s must be inside to be reprogrammed; you have ${count(outside.length, type)} outside.`,
  );
}

/** The active side's programmed types that have units, all of them inside. */
export const reprogrammable = (state: PublicState): ProgrammedType[] =>
  PROGRAMMED_TYPES.filter(
    (type) =>
      programmedTypeOf(state, { type }) &&
      state.units.some((unit) => unit.side === state.side && unit.type === type) &&
      !checkReprogram(state, state.side, type),
  );

/** 6.3 */
export function revealProgram(resolution: Resolution, unit: UnitRef, target: UnitType): void {
  const unitType = programmedTypeOf(resolution.state, unit);
  if (unitType === null || resolution.state.revealed[unit.side][unitType]) return;
  emit(resolution, { type: 'ProgramRevealed', side: unit.side, unitType, target });
}

export const reprogram: OrderRule<'reprogram'> = {
  phases: ['factory'],
  rule: '4.1',
  check: (state, { unitType }) => checkReprogram(state, state.side, unitType),
  resolve(resolution, { unitType, target }) {
    emit(resolution, { type: 'Reprogrammed', side: resolution.state.side, unitType, target });
  },
};
