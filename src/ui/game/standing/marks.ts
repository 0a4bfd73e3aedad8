import { SIDE_COLOURS } from '../../../art/index.ts';
import { findUnit } from '../../../engine/lookup.ts';
import type { StandingOrder } from '../../../records/notes.ts';
import type { Marks } from '../modes/mode.ts';
import type { Scope } from '../scope.ts';
import { shownNotes, type Planning } from './plans.ts';

const TAGS: Readonly<Record<StandingOrder['kind'], string>> = {
  goTo: 'go',
  salvage: 'dig',
  haul: 'haul',
  hunt: 'hunt',
  guard: 'guard',
  goHome: 'home',
};

/** Each unit's standing order, and its route. */
export function planMarks(scope: Scope, planning: Planning | null): Marks {
  const { own } = scope;
  const notes = shownNotes(scope);
  if (!own || !planning) return {};
  const colour = SIDE_COLOURS[own.side];
  const plans = Object.entries(notes.orders).flatMap(([id, order]) => {
    const unit = findUnit(own, id);
    return unit
      ? [
          {
            unit,
            order,
            route: planning.routeOf(own, notes, id).filter((hex, n) => n > 0 || hex !== unit.hex),
          },
        ]
      : [];
  });
  return {
    routes: plans
      .filter(({ route }) => route.length > 0)
      .map(({ unit, route }) => ({ hexes: [unit.hex, ...route], colour, dashed: true, arrow: true })),
    // At the route's end, where it covers no counter of the player's.
    labels: plans.map(({ unit, order, route }) => ({
      hex: route.at(-1) ?? unit.hex,
      text: TAGS[order.kind],
      colour,
    })),
  };
}
