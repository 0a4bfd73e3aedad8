import { isRefusal, refuse, type Refusal } from '../../../core/result.ts';
import { SIDE_NAMES, type Side } from '../../../core/sides.ts';
import { findPiece, isOnMap, subject } from './lookup.ts';
import type { Reserve, Unit } from './pieces.ts';
import type { KnownState } from './state.ts';

/** 13.3: whether a unit that is off the map executes in this turn. */
export const isDue = (state: KnownState, { side, arrival }: Reserve): boolean =>
  arrival.turn > 0 && (arrival.turn <= state.turn || (arrival.early && state.reinforced[side]));

/** A side's units that have yet to execute in this turn, those that are due to enter included. */
export const unexecuted = (state: KnownState, side: Side): (Unit | Reserve)[] => [
  ...state.units.filter((unit) => unit.side === side && !unit.executed),
  ...state.reserves.filter((reserve) => reserve.side === side && !reserve.executed && isDue(state, reserve)),
];

/** 3.2: the active side's unit of this id, if it may execute now. */
export function executor(state: KnownState, id: string): Unit | Reserve | Refusal {
  const piece = findPiece(state, id);
  // The same words for an enemy's id as for none, since its reserves are secret.
  if (piece?.side !== state.side)
    return refuse('no-unit', '3.2', `${SIDE_NAMES[state.side]} has no unit ${id}.`);
  const name = subject(state, piece);
  if (piece.executed) return refuse('executed', '3.2', `${name} has already executed in this turn.`);
  if (state.executing !== null && state.executing !== id)
    return refuse('other-executing', '3.2', `Finish the execution of ${state.executing} first.`);
  if (!isOnMap(piece) && !isDue(state, piece))
    return refuse('not-due', '13.3', `${name} is not due until turn ${piece.arrival.turn}.`);
  return piece;
}

/** As `executor`, for what only a unit on the map can do. */
export function executorOnMap(state: KnownState, id: string): Unit | Refusal {
  const piece = executor(state, id);
  return isRefusal(piece) || isOnMap(piece)
    ? piece
    : refuse('off-map', '13.4', `${subject(state, piece)} must enter the map first.`);
}
