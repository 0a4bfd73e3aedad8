import type { MapPick, Zone } from '../../../../../board/scene.ts';
import { MARK_COLOURS, refused, type Intent, type Marks } from '../../../../../ui/play/intent.ts';
import { checkOrder } from '../../../rules/act.ts';
import { modelAt } from '../../../rules/lookup.ts';
import type { Order } from '../../../rules/orders.ts';
import type { Model } from '../../../rules/state.ts';
import { hexText } from '../../table/phrases.ts';
import { give } from '../actions.ts';
import type { Scope } from '../scope.ts';
import { select } from '../selection.ts';
import { unitOf } from '../units.ts';

/** How the map answers at one moment, while a person here must decide. */
export interface Mode {
  /** One sentence that says what to do now. */
  readonly prompt: string;
  readonly marks: Marks;
  readonly intent: (pick: MapPick) => Intent;
}

/** Shows a model or a hex in the Selection panel. A second pick of a trooper parts it from its squad, and a third joins them again. */
export function inspect({ session, view, inHand }: Scope, { hex }: MapPick, more = ''): Intent {
  const model = modelAt(view, hex);
  const isFellow = model && inHand && unitOf(view, inHand.leader).models.includes(model);
  const alone = !!isFellow && (inHand.isSquad || model !== inHand.leader);
  const offer = alone ? 'Pick it for an order of its own.' : more;
  return {
    note: `${hexText(view, hex)}. ${offer}`.trim(),
    run: () => select(session, { model: model?.id ?? null, alone, hex }),
  };
}

/** A pick that gives an order, unless the rules refuse it. */
export function ordering(scope: Scope, order: Order, note: string, marks?: Marks): Intent {
  const refusal = checkOrder(scope.view, order);
  return refusal ? refused(refusal) : { note, marks, commits: true, run: () => give(scope, order) };
}

export const ringed = (models: readonly Model[]): Zone => ({
  hexes: [...new Set(models.map(({ hex }) => hex))],
  colour: MARK_COLOURS.legal,
  pattern: 'ring',
});

export const looking = (scope: Scope, prompt: string, marks: Marks = {}): Mode => ({
  prompt,
  marks,
  intent: (pick) => inspect(scope, pick),
});
