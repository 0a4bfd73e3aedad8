import { SIDE_COLOURS } from '../../../../../art/palette.ts';
import type { Marks } from '../../../../../ui/play/intent.ts';
import { secretFighters } from '../../../ai/standing/seat.ts';
import { unitsOf } from '../../../rules/lookup.ts';
import { isActing, type Scope } from '../scope.ts';
import { shownNotes, sightOf } from './plans.ts';

/** The routes of standing orders. Outside the move phase they would clutter a fight, so only the selected units' show. */
export function planMarks(scope: Scope): Marks {
  if (!isActing(scope) || !scope.planning) return {};
  const { actingView, planning, selection } = scope;
  const notes = shownNotes(scope);
  // A hunter's route points at its prey.
  const secret = secretFighters(sightOf(scope)).filter(({ id }) => notes.orders[id]?.kind === 'hunt');
  const units = unitsOf(actingView, actingView.side).filter(
    ({ id }) =>
      notes.orders[id] &&
      !secret.some((unit) => unit.id === id) &&
      (actingView.phase === 'move' || selection.units.includes(id)),
  );
  const ways = units.map(({ id, hex }) => [
    hex,
    ...planning.routeOf(actingView, notes, id).filter((step, n) => n > 0 || step !== hex),
  ]);
  return {
    routes: ways
      .filter((hexes) => hexes.length > 1)
      .map((hexes) => ({ hexes, colour: SIDE_COLOURS[actingView.side], dashed: true, arrow: true })),
  };
}
