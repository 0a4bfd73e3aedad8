import { allowed, isRefusal, refuse, type Refusal } from '../../../../core/result.ts';
import { executor } from '../execution.ts';
import { isOnMap, specOf, subject } from '../lookup.ts';
import { typeOf, unitRef, type Piece } from '../pieces.ts';
import { beginExecution, emit, type OrderRule } from '../resolution.ts';
import type { KnownState } from '../state.ts';

/** 4.2, 11.1: why a unit may not evade, at the start of its execution or under fire. */
export function checkMayEvade(state: KnownState, piece: Piece): Refusal | null {
  if (specOf(state, typeOf(piece)).ema === null)
    return refuse('cannot-evade', '11.1', `${subject(state, piece)} can never evade.`);
  if (piece.evading) return refuse('evading', '4.2', `${subject(state, piece)} is evading already.`);
  return piece.fired
    ? refuse('has-fired', '4.2', `${subject(state, piece)} has fired in this turn, so it cannot evade.`)
    : null;
}

export const evade: OrderRule<'evade'> = {
  phases: ['execute'],
  check(state, { unit }) {
    const piece = executor(state, unit);
    if (isRefusal(piece)) return piece;
    const late = refuse('begun', '4.2', 'A unit can choose to evade only at the start of its execution.');
    return checkMayEvade(state, piece) ?? (state.executing === null ? null : late);
  },
  resolve(resolution, { unit: id }) {
    const piece = allowed(executor(resolution.state, id));
    beginExecution(resolution, piece);
    const seen = isOnMap(piece)
      ? { unit: unitRef(piece), hex: piece.hex }
      : { unit: { id, side: piece.side, type: null }, hex: null };
    emit(resolution, { type: 'Evaded', ...seen });
  },
};
