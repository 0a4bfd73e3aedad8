import { enemyOf } from '../../../../../core/sides.ts';
import { MARK_COLOURS, type Marks } from '../../../../../ui/play/intent.ts';
import { specOf, unitsOf } from '../../../rules/lookup.ts';
import type { Unit } from '../../../rules/pieces.ts';
import { programAllows } from '../../../rules/programs.ts';
import type { View } from '../../../rules/view.ts';
import { nearSide, type Scope } from '../scope.ts';
import { selectedUnits } from './mode.ts';

/** The enemies that a View shows may attack a unit; with `known` null, those whose programs it does not show. */
export const huntersOf = (view: View, prey: Unit, known: true | null = true): Unit[] =>
  unitsOf(view, enemyOf(prey.side)).filter(
    (unit) => specOf(view, unit.type).attacks !== 'never' && programAllows(view, unit, prey.type) === known,
  );

/** Rings whatever is known to hunt the selected unit. An enemy that is picked in the move phase shows a plan instead. */
export function huntedMarks(scope: Scope): Marks {
  const [unit, other] = selectedUnits(scope);
  const isPlanning = scope.actingView?.phase === 'move' && unit?.side !== nearSide(scope);
  const hexes = unit && !other && !isPlanning ? huntersOf(scope.view, unit).map(({ hex }) => hex) : [];
  return { zones: [{ hexes, colour: MARK_COLOURS.danger, pattern: 'ring' }] };
}
