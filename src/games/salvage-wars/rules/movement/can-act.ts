import { checkOrder } from '../act.ts';
import type { Unit } from '../pieces.ts';
import type { KnownState } from '../state.ts';
import { reachOf } from './reach.ts';
import { salvageOptions } from './salvage.ts';

export const canPickUp = (state: KnownState, unit: Unit): boolean =>
  salvageOptions(state, unit).some((order) => order.type === 'pickUp' && !checkOrder(state, order));

/** Whether a unit has anything left to do in the move phase. */
export const canAct = (state: KnownState, unit: Unit): boolean =>
  reachOf(state, unit).length > 0 || canPickUp(state, unit);
