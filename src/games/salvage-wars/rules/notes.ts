import type { Hex } from '../../../hex/coords.ts';
import type { OrderOf } from './orders.ts';
import type { ComplexId, MissileSupply, UnitType } from './pieces.ts';

/** An order that lasts from turn to turn. `leastOdds` is 3 for 3:1; without it a unit attacks only at odds that are safe. */
export type StandingOrder =
  | { readonly kind: 'goTo'; readonly hex: Hex }
  /** From a chosen site or wreck's hex, or with null from the best one; then home, unload, and again. */
  | { readonly kind: 'salvage'; readonly hex: Hex | null }
  | { readonly kind: 'haul'; readonly from: ComplexId; readonly to: ComplexId }
  | { readonly kind: 'hunt'; readonly leastOdds?: number }
  | { readonly kind: 'guard'; readonly hex: Hex; readonly leastOdds?: number }
  /** To rearm, or to take `program` as its type's new target once all of them are inside. */
  | { readonly kind: 'goHome'; readonly program: UnitType | null };

export type QueuedJob =
  /** With `repeat` it goes to the back of the queue each time that it is started. */
  | { readonly kind: 'build'; readonly type: UnitType; readonly repeat?: boolean }
  /** Whatever in the bay pays best for its BPs. It stays in the queue, and is passed over while the bay is empty. */
  | { readonly kind: 'process' }
  | { readonly kind: 'missiles'; readonly missiles: MissileSupply };

/** One side's private plans. They are saved with the game, and the engine never reads them. */
export interface Notes {
  /** By unit id. */
  readonly orders: Readonly<Record<string, StandingOrder>>;
  readonly queues: Readonly<Partial<Record<ComplexId, readonly QueuedJob[]>>>;
  /** The force that the side is still choosing. */
  readonly basket?: Omit<OrderOf<'purchase'>, 'type'>;
}

export const NO_NOTES: Notes = { orders: {}, queues: {} };

export type FightingOrder = Extract<StandingOrder, { kind: 'hunt' | 'guard' }>;

/** Whether a unit under this order attacks of its own accord. */
export const fights = (order: StandingOrder | undefined): order is FightingOrder =>
  order?.kind === 'hunt' || order?.kind === 'guard';
