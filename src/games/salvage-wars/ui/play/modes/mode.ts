import type { MapPick } from '../../../../../board/scene.ts';
import { pickedAmong, type Intent, type Marks } from '../../../../../ui/play/intent.ts';
import { findUnit } from '../../../rules/lookup.ts';
import type { Unit } from '../../../rules/pieces.ts';
import { hexText } from '../../table/phrases.ts';
import type { ActingScope, Scope } from '../scope.ts';
import { select } from '../selection.ts';

/** How the map answers in one phase. */
export interface Mode {
  /** One sentence that says what to do now. */
  prompt(scope: ActingScope): string;
  marks(scope: ActingScope): Marks;
  intent(scope: ActingScope, pick: MapPick): Intent;
}

export const selectedUnits = ({ view, selection }: Scope): Unit[] =>
  selection.units.flatMap((id) => findUnit(view, id) ?? []);

/** Shows a unit or a hex in the Selection panel. */
export function inspect({ session, view, selection }: Scope, pick: MapPick): Intent {
  const unit = pickedAmong(view.units, pick, selection.units[0]);
  return {
    note: hexText(view, pick.hex),
    run: () => select(session, { units: unit ? [unit.id] : [], hex: pick.hex }),
  };
}
