import { isRefusal, refuse, type Refusal } from '../../../../core/result.ts';
import { DIRECTIONS, directionTo, distance, type Hex } from '../../../../hex/coords.ts';
import { lineBetween } from '../../../../hex/line.ts';
import { findModel } from '../lookup.ts';
import type { OrderOf } from '../orders.ts';
import type { KnownState, Model } from '../state.ts';
import { explore } from './explore.ts';
import { landingsOf } from './jump.ts';
import { mover, ONLY_POINTED } from './move.ts';
import { isRunaway, startsOf, whyNoMove } from './readiness.ts';
import { facingsOf, pathOf, spentBy, type Stride } from './steps.ts';
import { canEnd, carrierAt, walk, whyNoEnd } from './walk.ts';

/** A hex in which a model can end its move. */
export interface Destination {
  readonly hex: Hex;
  /** The cheapest way there. Another facing may need another path, which `moveOrder` finds. */
  readonly path: readonly Hex[];
  readonly cost: number;
  /** The ways that it can face there. The first is the way it would face if not told. */
  readonly facings: readonly number[];
  /** Only a jump gets there. */
  readonly jump: boolean;
  /** The carrier that it would board. */
  readonly boards: string | null;
}

const ALL_WAYS = [...DIRECTIONS.keys()];

/** Every way to end a move on foot, wheels or wings, cheapest first in each gait. It does not ask who gives the order. */
export const endsOf = (state: KnownState, model: Model): Stride[] =>
  startsOf(state, model).flatMap((start) => explore(start).all.filter((end) => canEnd(state, end)));

/** Where its player can move a model now, its own hex included. It is empty if the model cannot be ordered to move. */
export function reachable(state: KnownState, id: string): Destination[] {
  const model = findModel(state, id);
  if (!model || whyNoMove(state, model)) return [];
  const plain = { path: [], cost: 0, facings: ALL_WAYS, jump: false, boards: null };
  if (isRunaway(state, model)) return [{ ...plain, hex: model.hex }];
  const byHex = new Map<Hex, Destination>();
  for (const end of endsOf(state, model)) {
    const { hex } = end.cell;
    const old = byHex.get(hex);
    if (old?.facings.length === ALL_WAYS.length) continue;
    const facings = [...new Set([...(old?.facings ?? []), ...facingsOf(end)])];
    const boards = carrierAt(state, end)?.id ?? null;
    byHex.set(
      hex,
      old
        ? { ...old, facings }
        : { hex, path: pathOf(end), cost: spentBy(end), facings, jump: false, boards },
    );
  }
  for (const hex of landingsOf(state, model)) {
    const facings = [...new Set([directionTo(model.hex, hex), ...ALL_WAYS])];
    if (!byHex.has(hex))
      byHex.set(hex, { ...plain, hex, path: [hex], cost: distance(model.hex, hex), facings, jump: true });
  }
  return [...byHex.values()];
}

/** The order that takes a model to a hex, or why none does. It goes in a straight line where that costs no more. */
export function moveOrder(
  state: KnownState,
  id: string,
  hex: Hex,
  facing?: number,
): OrderOf<'move' | 'jump'> | Refusal {
  const model = mover(state, id);
  if (isRefusal(model)) return model;
  const turn = facing === undefined ? {} : { facing };
  if (isRunaway(state, model))
    return hex === model.hex ? { type: 'move', model: id, path: [], ...turn } : ONLY_POINTED;
  const fits = (end: Stride): boolean =>
    end.cell.hex === hex && canEnd(state, end) && (facing === undefined || facingsOf(end).includes(facing));
  const found = startsOf(state, model)
    .map((start) => explore(start, fits).goal)
    .find((end) => end !== undefined);
  const line = lineBetween(model.hex, hex).slice(1);
  const direct = walk(state, model, line, (end) => whyNoEnd(state, end) ?? end);
  if (found) {
    const isAsGood = !isRefusal(direct) && fits(direct) && spentBy(direct) <= spentBy(found);
    return { type: 'move', model: id, path: isAsGood ? line : pathOf(found), ...turn };
  }
  if (landingsOf(state, model).includes(hex)) return { type: 'jump', model: id, hex, ...turn };
  return isRefusal(direct)
    ? direct
    : refuse('turn', 'RV.2.1', 'It cannot end its move there with that facing.');
}
