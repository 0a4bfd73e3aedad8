import type { Hex } from '../../../hex/coords.ts';
import type { ComplexId, MissileSupply, UnitType } from './pieces.ts';

/** An order that lasts from turn to turn. */
export type StandingOrder =
  | { readonly kind: 'goTo'; readonly hex: Hex }
  /** From a chosen site or wreck's hex, or with null from the best one; then home, unload, and again. */
  | { readonly kind: 'salvage'; readonly hex: Hex | null }
  | { readonly kind: 'haul'; readonly from: ComplexId; readonly to: ComplexId }
  | { readonly kind: 'hunt' }
  | { readonly kind: 'guard'; readonly hex: Hex }
  /** To rearm, or to take `program` as its type's new target once all of them are inside. */
  | { readonly kind: 'goHome'; readonly program: UnitType | null };

export type QueuedJob =
  | { readonly kind: 'build'; readonly type: UnitType }
  /** Whatever in the bay pays best for its BPs. It stays in the queue, and is passed over while the bay is empty. */
  | { readonly kind: 'process' }
  | { readonly kind: 'missiles'; readonly missiles: MissileSupply };

/** One side's private plans. They are saved with the game, and the engine never reads them. */
export interface Notes {
  /** By unit id. */
  readonly orders: Readonly<Record<string, StandingOrder>>;
  readonly queues: Readonly<Partial<Record<ComplexId, readonly QueuedJob[]>>>;
}

export const NO_NOTES: Notes = { orders: {}, queues: {} };
