import { getUnit, isInside } from '../../rules/lookup.ts';
import type { Order, OrderOf } from '../../rules/orders.ts';
import type { View } from '../../rules/view.ts';
import { give, newPlan } from '../order-plan.ts';

/** What a player has told each SB to do when it is moved by hand. */
export interface Chores {
  /** These hitch the first wreck that they pass. */
  readonly hitching: readonly string[];
  /** These do not unload on arriving inside. */
  readonly keepingLoad: readonly string[];
}

function wreckOnPath(view: View, { unit, path }: OrderOf<'move'>): string | undefined {
  const onPath = view.debris.find(({ hex, item }) => item.kind === 'wreck' && path.includes(hex));
  return getUnit(view, unit).tow ? undefined : onPath?.item.id;
}

/** Adds to some moves what SBs do on the way and on arriving inside. */
export function withChores(view: View, moves: readonly Order[], { hitching, keepingLoad }: Chores): Order[] {
  const planned = newPlan(view);
  for (const move of moves) {
    const tow = move.type === 'move' && hitching.includes(move.unit) ? wreckOnPath(view, move) : undefined;
    if (!(move.type === 'move' && tow && give(planned, { ...move, tow }))) give(planned, move);
    if (move.type !== 'move' || keepingLoad.includes(move.unit)) continue;
    const unit = getUnit(planned.state, move.unit);
    if (unit.type !== 'SB' || !isInside(planned.state, unit)) continue;
    give(planned, { type: 'unloadChit', unit: unit.id });
    give(planned, { type: 'dropWreck', unit: unit.id });
    give(planned, { type: 'unloadRp', unit: unit.id, rp: unit.rp });
  }
  return planned.orders;
}
