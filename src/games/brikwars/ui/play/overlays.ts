import { SIDE_COLOURS } from '../../../../art/palette.ts';
import type { Route } from '../../../../board/scene.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { MARK_COLOURS, type Marks } from '../../../../ui/play/intent.ts';
import { enemiesOf, findModel, nameOf } from '../../rules/lookup.ts';
import { squadMoves } from '../../rules/movement/squads.ts';
import { fieldOfFire } from '../../rules/preview.ts';
import type { KnownState, Model } from '../../rules/state.ts';
import { canEverAct } from '../../rules/victory.ts';
import { nearSide, type Scope } from './scope.ts';
import { whyUnitStays } from './units.ts';

export interface Overlay extends Marks {
  /** What the marks mean. */
  readonly key?: string;
}

const fields = new WeakMap<KnownState, Map<string, readonly Hex[]>>();

/** A field of fire takes hundreds of lines of sight, so each is worked out once for a View. */
function fieldsOf(view: KnownState, models: readonly Model[]): Hex[] {
  const kept = fields.get(view) ?? new Map<string, readonly Hex[]>();
  fields.set(view, kept);
  for (const { id } of models) if (!kept.has(id)) kept.set(id, fieldOfFire(view, id));
  return [...new Set(models.flatMap(({ id }) => kept.get(id) ?? []))];
}

export function threatOverlay(scope: Scope): Overlay {
  const { view } = scope;
  const enemies = enemiesOf(view, nearSide(scope)).filter((model) => canEverAct(view, model));
  return {
    key: 'Hatched: where the enemy could shoot from where it stands. It moves before it fires.',
    zones: [{ hexes: fieldsOf(view, enemies), colour: MARK_COLOURS.danger, pattern: 'hatch' }],
  };
}

/** What the selected model or squad can shoot at. While it may still move, its reach matters more. */
export function rangeOverlay({ view, model, inHand, selection }: Scope): Overlay | null {
  if (!model || (inHand && view.phase === 'move' && (selection.tactic || !whyUnitStays(view, inHand))))
    return null;
  const hexes = fieldsOf(view, inHand?.models ?? [model]);
  if (hexes.length === 0) return null;
  return {
    // While it attacks, the note would only cover its targets.
    key:
      inHand && view.phase === 'combat'
        ? undefined
        : `Dotted: the field of fire of ${inHand?.name ?? nameOf(view, model.id)}.`,
    zones: [{ hexes, colour: SIDE_COLOURS[model.side], pattern: 'dots' }],
  };
}

export function hintMarks({ view, selection: { hint } }: Scope): Marks {
  const colour = MARK_COLOURS.advice;
  const route = (model: string, path: readonly Hex[]): Route => ({
    hexes: [findModel(view, model)?.hex ?? [], path].flat(),
    colour,
    arrow: true,
  });
  return {
    zones: [{ hexes: hint?.hexes ?? [], colour, pattern: 'ring' }],
    routes: hint?.orders.flatMap((order) => {
      if (order.type === 'moveSquad')
        return squadMoves(view, order.squad, order.hex).map(({ model, path }) => route(model, path));
      if (order.type === 'jump') return [route(order.model, [order.hex])];
      return order.type === 'move' || order.type === 'ram' ? [route(order.model, order.path)] : [];
    }),
  };
}
