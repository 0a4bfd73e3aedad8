import { refuse, type Refusal } from '../../../core/result.ts';
import { SIDE_NAMES, type Side } from '../../../core/sides.ts';
import { count } from '../../../core/text.ts';
import { isInside, specOf } from './lookup.ts';
import { isProgrammed, PROGRAMMED_TYPES, type ProgrammedType, type Recruit, type UnitType } from './pieces.ts';
import { emit, type OrderRule, type Play } from './play.ts';
import type { Position, Table } from './state.ts';

/** The type whose program binds this unit, or null if none does. */
export const programmedTypeOf = (table: Table, { type }: Pick<Recruit, 'type'>): ProgrammedType | null =>
  specOf(table, type).attacks === 'program' && isProgrammed(type) ? type : null;

/** 6.1. A program that the position does not show is refused alike for every target, so nothing leaks. */
export function checkProgram(position: Position, unit: Recruit, target: UnitType): Refusal | null {
  const type = programmedTypeOf(position, unit);
  if (type === null) return null;
  const program = position.programs[unit.side][type];
  if (program === target) return null;
  return program === null
    ? refuse('secret-program', '6.3', `${SIDE_NAMES[unit.side]}’s ${type} program is secret.`)
    : refuse(
        'wrong-program',
        '6.1',
        `${SIDE_NAMES[unit.side]}’s ${type}s are not programmed to attack ${target}s.`,
      );
}

/** 6.2 */
export function checkReprogram(table: Table, side: Side, type: ProgrammedType): Refusal | null {
  const outside = table.units.filter(
    (unit) => unit.side === side && unit.type === type && !isInside(table, unit),
  );
  if (outside.length === 0) return null;
  return refuse(
    'not-inside',
    '6.2',
    `All your ${type}s must be inside to be reprogrammed; you have ${count(outside.length, type)} outside.`,
  );
}

/** The active side's programmed types that have units, all of them inside. */
export const reprogrammable = (table: Table): ProgrammedType[] =>
  PROGRAMMED_TYPES.filter(
    (type) =>
      programmedTypeOf(table, { type }) &&
      table.units.some((unit) => unit.side === table.side && unit.type === type) &&
      !checkReprogram(table, table.side, type),
  );

/** 6.3 */
export function revealProgram(play: Play, unit: Recruit, target: UnitType): void {
  const unitType = programmedTypeOf(play.state, unit);
  if (unitType === null || play.state.revealed[unit.side][unitType]) return;
  emit(play, { type: 'ProgramRevealed', side: unit.side, unitType, target });
}

export const reprogram: OrderRule<'reprogram'> = {
  phases: ['factory'],
  rule: '4.1',
  check: (position, { unitType }) => checkReprogram(position, position.side, unitType),
  resolve(play, { unitType, target }) {
    emit(play, { type: 'Reprogrammed', side: play.state.side, unitType, target });
  },
};
