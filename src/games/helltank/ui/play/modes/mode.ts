import type { MapPick } from '../../../../../board/scene.ts';
import { pickedAmong, type Intent, type Marks } from '../../../../../ui/play/intent.ts';
import { hexText } from '../../table/phrases.ts';
import type { Scope } from '../scope.ts';
import { select } from '../selection.ts';

/** How the map answers in one phase, while a person here must decide. */
export interface Mode {
  /** One sentence that says what to do now. */
  prompt(scope: Scope): string;
  marks(scope: Scope): Marks;
  intent(scope: Scope, pick: MapPick): Intent;
}

/** Shows a unit or a hex in the Selection panel. */
export function inspect({ session, view, selection }: Scope, pick: MapPick): Intent {
  const unit = pickedAmong(view.units, pick, selection.unit);
  return {
    note: hexText(view, pick.hex),
    run: () => select(session, { unit: unit?.id ?? null, hex: pick.hex }),
  };
}
