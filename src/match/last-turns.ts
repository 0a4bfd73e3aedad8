import type { Status } from '../core/rules.ts';
import type { Side } from '../core/sides.ts';

/** The items of a log from `from` up to, but not including, `to`. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** Each side's latest turn, which may still be under way. Null until it has given an order in one. */
export type LastTurns = Readonly<Record<Side, Span | null>>;

/** No order that is older than this many is looked at, so that an endless turn costs no more. */
const MOST_ORDERS = 500;

/**
 * A turn is a run of orders given while `Status.side` stayed the same, so it fits a game of single executions too.
 * `statusBefore` gives the status in which an item of the log was ordered.
 */
export function lastTurnsOf(logLength: number, statusBefore: (item: number) => Status): LastTurns {
  const turns: Record<Side, Span | null> = { rust: null, cobalt: null };
  for (let item = logLength - 1; item >= Math.max(1, logLength - MOST_ORDERS); item--) {
    const { side, turn } = statusBefore(item);
    const later = turns[side];
    if (turn === 0 || (later && later.from !== item + 1)) break;
    turns[side] = { from: item, to: later?.to ?? item + 1 };
  }
  return turns;
}
