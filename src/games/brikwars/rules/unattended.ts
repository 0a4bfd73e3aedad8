import { checkOrder } from './act.ts';
import { crewOf } from './crew.ts';
import { modelsOf } from './lookup.ts';
import type { Order } from './orders.ts';
import { isSetup, type KnownState } from './state.ts';

/** One side's private wishes. They are saved with the game, and no rule reads them. */
export interface Notes {
  /** Its phases end by themselves whenever it has only Brains left, and so nothing to decide. */
  readonly unattended: boolean;
}

export const NO_NOTES: Notes = { unattended: false };

/** Whether the side that must decide has no one that its player could command. */
export const isUnattended = (state: KnownState): boolean =>
  (state.phase === 'move' || state.phase === 'combat') &&
  modelsOf(state, state.side).every((model) => crewOf(state, model).length === 0);

export const standingReply = (state: KnownState, { unattended }: Notes): Order | null =>
  unattended && isUnattended(state) ? { type: 'endPhase' } : null;

/** The next step of a set-up in which no one has a say, or nothing once the battle has begun. */
export function setupOrders(state: KnownState): Order[] {
  if (!isSetup(state.phase)) return [];
  if (state.phase === 'choose') return [{ type: 'choose', take: 'first' }];
  return [
    {
      type:
        state.phase === 'deploy' && checkOrder(state, { type: 'endPhase' })?.code === 'unplaced'
          ? 'autoDeploy'
          : 'endPhase',
    },
  ];
}
