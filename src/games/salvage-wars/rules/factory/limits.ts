import { refuse, type Refusal } from '../../../../core/result.ts';
import { SIDE_NAMES, type Side } from '../../../../core/sides.ts';
import { sum } from '../../../../core/sum.ts';
import { count } from '../../../../core/text.ts';
import { complexesOf, ratingsOf, specOf, unitsOf } from '../lookup.ts';
import type { UnitType } from '../pieces.ts';
import type { PublicState } from '../state.ts';

/** 4.2 */
export const controlRating = (state: PublicState, side: Side): number =>
  sum(complexesOf(state, side), (complex) => ratingsOf(state, complex).control);

/** Whether a side may have this many of a type. */
export function checkTypeAllowed(
  state: PublicState,
  side: Side,
  type: UnitType,
  amount: number,
): Refusal | null {
  if (!state.scenario.sides[side].types.includes(type)) {
    return refuse('type-barred', '3.4', `${SIDE_NAMES[side]} has no ${type}s in this scenario.`);
  }
  const { limit } = specOf(state, type);
  if (limit === null || amount <= limit) return null;
  return refuse('type-limit', '2.1', `A side may have only ${count(limit, type)} at a time.`);
}

/** The types of a side's BOPPERs, and of those that it is building. */
export function committedTypes(state: PublicState, side: Side): UnitType[] {
  const jobs = complexesOf(state, side).flatMap((complex) => complex.jobs);
  const building = jobs.flatMap(({ work }) => (work.kind === 'build' ? [work.type] : []));
  return [...unitsOf(state, side).map((unit) => unit.type), ...building];
}

/** 5.4 */
export function checkRoomToBuild(state: PublicState, side: Side, type: UnitType): Refusal | null {
  const committed = committedTypes(state, side);
  const refusal = checkTypeAllowed(state, side, type, committed.filter((other) => other === type).length + 1);
  if (refusal) return refusal;
  const control = controlRating(state, side);
  if (committed.length < control) return null;
  return refuse(
    'over-control',
    '5.4',
    `Your BOPPERs, with those being built, already reach your control rating of ${control}.`,
  );
}
