import { refuse, type Refusal } from '../../../../core/result.ts';
import { SIDE_NAMES, type Side } from '../../../../core/sides.ts';
import { sum } from '../../../../core/sum.ts';
import { count } from '../../../../core/text.ts';
import { complexesOf, ratingsOf, specOf, unitsOf } from '../lookup.ts';
import type { UnitType } from '../pieces.ts';
import type { Table } from '../state.ts';

/** 4.2 */
export const controlRating = (table: Table, side: Side): number =>
  sum(complexesOf(table, side), (complex) => ratingsOf(table, complex).control);

/** Whether a side may have this many of a type. */
export function checkTypeAllowed(table: Table, side: Side, type: UnitType, amount: number): Refusal | null {
  if (!table.scenario.sides[side].types.includes(type)) {
    return refuse('type-barred', '3.4', `${SIDE_NAMES[side]} has no ${type}s in this scenario.`);
  }
  const { limit } = specOf(table, type);
  if (limit === null || amount <= limit) return null;
  return refuse('type-limit', '2.1', `A side may have only ${count(limit, type)} at a time.`);
}

/** The types of a side's BOPPERs, and of those that it is building. */
export function committedTypes(table: Table, side: Side): UnitType[] {
  const jobs = complexesOf(table, side).flatMap((complex) => complex.jobs);
  const building = jobs.flatMap(({ work }) => (work.kind === 'build' ? [work.type] : []));
  return [...unitsOf(table, side).map((unit) => unit.type), ...building];
}

/** 5.4 */
export function checkRoomToBuild(table: Table, side: Side, type: UnitType): Refusal | null {
  const committed = committedTypes(table, side);
  const refusal = checkTypeAllowed(table, side, type, committed.filter((other) => other === type).length + 1);
  if (refusal) return refusal;
  const control = controlRating(table, side);
  if (committed.length < control) return null;
  return refuse(
    'over-control',
    '5.4',
    `Your BOPPERs, with those being built, already reach your control rating of ${control}.`,
  );
}
