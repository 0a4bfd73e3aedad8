import { best } from '../../../../core/best.ts';
import { directionTo, distance, turned, type Hex } from '../../../../hex/coords.ts';
import { bears, gunsOf } from '../combat/arms.ts';
import { cellOf, fieldOf } from '../field.ts';
import { explore, routeTo } from '../movement/explore.ts';
import { landingsOf } from '../movement/jump.ts';
import { startsOf } from '../movement/readiness.ts';
import { facingsOf, type Stride } from '../movement/steps.ts';
import { canEnd } from '../movement/walk.ts';
import type { KnownState, Model } from '../state.ts';

/** A move that the rules have chosen. */
export type Course =
  | { readonly kind: 'walk'; readonly end: Stride; readonly facing: number; readonly arrives: boolean }
  | { readonly kind: 'jump'; readonly hex: Hex; readonly arrives: false };

export interface Wish {
  /** The cheapest end that this accepts is taken at once. */
  readonly isMet: (end: Stride) => boolean;
  /** If none is, it gets as near to this hex as it can, or as far from it. */
  readonly hex: Hex;
  readonly away?: boolean;
  /** What it turns its guns on, once it has arrived. */
  readonly watch: Hex | undefined;
}

const turnsBetween = (one: number, other: number): number =>
  Math.min(turned(one, -other), turned(other, -one));

/** The facing that brings most guns to bear on a hex, or else the nearest to one that would. */
function facingToward(state: KnownState, end: Stride, hex: Hex | undefined): number {
  const { model } = end.mover;
  const facings = facingsOf(end);
  if (hex === undefined || hex === end.cell.hex) return facings[0] ?? model.facing;
  const guns = gunsOf(state, model);
  const fixed = guns.map(({ arc }) => arc).find((arc) => arc !== 'all') ?? 0;
  const ideal = turned(directionTo(end.cell.hex, hex), -fixed);
  const rate = (facing: number): number =>
    guns.filter((gun) => bears(model, gun, hex, end.cell.hex, facing)).length -
    turnsBetween(facing, ideal) / 10;
  return best(facings, rate) ?? model.facing;
}

/** One that turns slowly must point the way that it will go next, or it would never get round a corner. */
function facingOnward(end: Stride, gain: (cell: Stride['cell']) => number): number | undefined {
  const { links } = end.cell;
  const next =
    best(end.mover.mirrored ? links.toReversed() : links, ({ to }) => gain(to))?.direction ?? end.heading;
  return best(
    facingsOf(end),
    (facing) => -turnsBetween(turned(facing, end.mover.gait.reverse ? 3 : 0), next),
  );
}

export function courseFor(state: KnownState, model: Model, { isMet, hex, away, watch }: Wish): Course | null {
  let chosen: { end: Stride; gain: (cell: Stride['cell']) => number } | undefined;
  for (const start of startsOf(state, model)) {
    const { all, goal } = explore(start, (end) => canEnd(state, end) && isMet(end));
    if (goal) return { kind: 'walk', end: goal, facing: facingToward(state, goal, watch), arrives: true };
    const route = routeTo(state, away ? 'air' : start.mover.gait.medium, model.side, hex);
    const gain = (cell: Stride['cell']): number => (away ? route(cell) : -route(cell));
    const end = best(all, (each) => (canEnd(state, each) ? gain(each.cell) : -Infinity));
    if (end && (!chosen || gain(end.cell) > chosen.gain(chosen.end.cell))) chosen = { end, gain };
  }
  const gainAt = (at: Hex): number =>
    chosen ? chosen.gain(cellOf(fieldOf(state), at)) : (away ? 1 : -1) * distance(at, hex);
  const landings = landingsOf(state, model);
  const landing = best(model.side === state.north ? landings : landings.reverse(), gainAt);
  if (landing && gainAt(landing) > gainAt(chosen?.end.cell.hex ?? model.hex))
    return { kind: 'jump', hex: landing, arrives: false };
  if (!chosen) return null;
  const { end, gain } = chosen;
  const facing = end.mover.gait.turnEvery > 0 ? facingOnward(end, gain) : facingToward(state, end, watch);
  return { kind: 'walk', end, facing: facing ?? model.facing, arrives: false };
}
