import type { Label, MapPick, Route, Zone } from '../../../../../board/scene.ts';
import type { Refusal } from '../../../../../core/result.ts';
import { tellRefusal } from '../../../../../store/game/orders.ts';
import { findUnit } from '../../../rules/lookup.ts';
import type { Unit } from '../../../rules/pieces.ts';
import { hexText } from '../../table/phrases.ts';
import type { ActingScope, Scope } from '../scope.ts';
import { select } from '../selection.ts';

export interface Marks {
  readonly zones?: readonly Zone[];
  readonly routes?: readonly Route[];
  readonly labels?: readonly Label[];
}

/** What a pick would do. Hovering shows it, and clicking runs it. */
export interface Intent {
  readonly note: string;
  readonly marks?: Marks;
  /** It gives an order, so a finger must tap twice. */
  readonly commits?: boolean;
  run(): void;
}

/** How the map answers in one phase. */
export interface Mode {
  /** One sentence that says what to do now. */
  prompt(scope: ActingScope): string;
  marks(scope: ActingScope): Marks;
  intent(scope: ActingScope, pick: MapPick): Intent;
}

export const MARK_COLOURS = { legal: '#2f9e44', path: '#1f1a16', danger: '#c9241c', advice: '#8b3fd1' };

export const refused = (refusal: Refusal): Intent => ({
  note: refusal.message,
  run: () => tellRefusal(refusal),
});

/** The piece that a pick means. A pick of the bare hex, as from the keyboard, takes each there in turn. */
export function pickedAmong<T extends { readonly id: string; readonly hex: string }>(
  pieces: readonly T[],
  pick: MapPick,
  current: string | null | undefined,
): T | undefined {
  const here = pieces.filter(({ hex }) => hex === pick.hex);
  return (
    here.find(({ id }) => id === pick.piece) ??
    here[(here.findIndex(({ id }) => id === current) + 1) % here.length]
  );
}

export const selectedUnits = ({ view, selection }: Scope): Unit[] =>
  selection.units.flatMap((id) => findUnit(view, id) ?? []);

/** Shows a unit or a hex in the Selection panel. */
export function inspect({ view, selection }: Scope, pick: MapPick): Intent {
  const unit = pickedAmong(view.units, pick, selection.units[0]);
  return {
    note: hexText(view, pick.hex),
    run: () => select({ units: unit ? [unit.id] : [], hex: pick.hex }),
  };
}
