import { isRefusal, refuse, type Refusal } from '../../../../core/result.ts';
import { count } from '../../../../core/text.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { linkTo } from '../../../../hex/grid.ts';
import { freePlaces } from '../crew.ts';
import { modelAt, nameOf } from '../lookup.ts';
import type { KnownState, Model } from '../state.ts';
import { NEVER } from './gaits.ts';
import { servesNature, startsOf } from './readiness.ts';
import { canStop, spentBy, step, type Barrier, type Stride } from './steps.ts';

export function barred(barrier: Barrier, { mover: { gait, model } }: Stride, hex: Hex): Refusal {
  const rule = gait.medium === 'foot' ? '6.2' : '7.2';
  const turning =
    gait.turnEvery === NEVER
      ? 'With no controls it can only go straight.'
      : `It turns 60° at a time, after ${count(gait.turnEvery, 'hex', 'hexes')} in a straight line.`;
  const reasons: Record<Barrier, readonly [string, string]> = {
    cliff: [rule, `A cliff bars the way into ${hex}.`],
    woods: [rule, `A machine cannot drive into the woods in ${hex}.`],
    wall: [rule, `A wall bars the way into ${hex}.`],
    door: ['8.2', `The enemy’s door is shut in ${hex}. Blow it in, or breach the building.`],
    dry: ['RV.2.1', `A boat cannot leave the water for ${hex}.`],
    enemy: [rule, `An enemy stands in ${hex}.`],
    turn: ['RV.2.1', turning],
    far: [rule, `Hex ${hex} is too far: it has ${Math.max(0, gait.inches)}″ to move.`],
    fast: [
      'RV.2.1',
      `It moved ${model.lastRun}″ in its last turn, so it can only speed up to ${gait.hexes}″.`,
    ],
  };
  return refuse(barrier, ...reasons[barrier]);
}

export const notNext = (hex: Hex, from: Hex): Refusal =>
  refuse('bad-path', '5.2', `Hex ${hex} is not next to ${from} on this table.`);

function follow(start: Stride, path: readonly Hex[]): Stride | Refusal {
  let at = start;
  for (const hex of path) {
    const link = linkTo(at.cell, hex);
    if (!link) return notNext(hex, at.cell.hex);
    const next = step(at, link);
    if (typeof next === 'string') return barred(next, at, hex);
    at = next;
  }
  return at;
}

/** Follows a path in the first gait that can, and that `finish` accepts. */
export function walk<T extends object>(
  state: KnownState,
  model: Model,
  path: readonly Hex[],
  finish: (end: Stride) => T | Refusal,
): T | Refusal {
  let refusal: Refusal | undefined;
  for (const start of startsOf(state, model)) {
    const end = follow(start, path);
    const result = isRefusal(end) ? end : finish(end);
    if (!isRefusal(result)) return result;
    refusal ??= result;
  }
  return refusal ?? refuse('immobile', '7.3', `${nameOf(state, model.id)} has nothing left to move it.`);
}

/** The friendly machine that a trooper would board by ending here. */
export function carrierAt(state: KnownState, end: Stride): Model | undefined {
  const { gait, model, rules, taken } = end.mover;
  if (gait.medium !== 'foot' || end.steps === 0 || !taken[end.cell.index]) return undefined;
  const carrier = modelAt(state, end.cell.hex);
  const fits = carrier?.side === model.side && carrier.id !== model.aboard && freePlaces(state, carrier) > 0;
  // The step into its hex is part of the price of boarding.
  return fits && spentBy(end) - 1 + rules.action <= gait.inches ? carrier : undefined;
}

export const canEnd = (state: KnownState, end: Stride): boolean =>
  canStop(end) ? servesNature(end) : carrierAt(state, end) !== undefined;

export function whyNoEnd(state: KnownState, end: Stride): Refusal | null {
  if (canEnd(state, end)) return null;
  const { hex } = end.cell;
  if (canStop(end)) return refuse('nature', '7.3', 'Its driver will move only to a hex beside woods.');
  if (end.steps === 0) return refuse('aboard', '7.1.2', 'A rider must step into a free hex to get out.');
  const other = modelAt(state, hex);
  return other
    ? refuse('occupied', '5.2', `${nameOf(state, other.id)} is in ${hex}, and has no room for it.`)
    : refuse('wall', '6.2', `It cannot stop on the masonry in ${hex}.`);
}
