import type { Side } from '../../../../core/sides.ts';
import { distance, type Hex } from '../../../../hex/coords.ts';
import type { Cell } from '../../../../hex/grid.ts';
import { costsFrom } from '../../../../hex/search.ts';
import { cellOf, fieldOf, type Field } from '../field.ts';
import { battleRules } from '../lookup.ts';
import type { KnownState } from '../state.ts';
import type { Medium } from './gaits.ts';
import { groundCost, step, type Stride } from './steps.ts';

/** For each hex, heading and set of hills, where in `kept` the latest stride to reach it is. Searches take turns with it. */
let latest = new Int32Array(0);

/**
 * Every stride that is worth taking from a start, cheapest first. It ends early with the first that `isGoal` accepts,
 * which must not itself explore.
 */
export function explore(
  start: Stride,
  isGoal?: (stride: Stride) => boolean,
): { all: Stride[]; goal?: Stride } {
  const { gait, field, mirrored } = start.mover;
  const headings = gait.turnEvery > 0 || gait.reverse ? 6 : 1;
  const size = field.ground.length * headings * 4;
  if (latest.length < size) latest = new Int32Array(size);
  latest.fill(-1, 0, size);
  const kept: Stride[] = [];
  const earlier: number[] = [];
  const buckets: (Stride[] | undefined)[] = [];

  function offer(stride: Stride): void {
    const key = (stride.cell.index * headings + (stride.heading % headings)) * 4 + stride.hills;
    const last = latest[key] ?? -1;
    for (let n = last; n >= 0; n = earlier[n] ?? -1) {
      const rival = kept[n];
      if (
        rival &&
        rival.cost <= stride.cost &&
        rival.steps <= stride.steps &&
        rival.straight >= stride.straight
      )
        return;
    }
    latest[key] = kept.push(stride) - 1;
    earlier.push(last);
    (buckets[stride.cost] ??= []).push(stride);
  }

  const all: Stride[] = [];
  offer(start);
  for (let cost = start.cost; cost < buckets.length; cost++) {
    for (const stride of buckets[cost] ?? []) {
      all.push(stride);
      if (isGoal?.(stride)) return { all, goal: stride };
      const { links } = stride.cell;
      for (let n = 0; n < links.length; n++) {
        const link = links[mirrored ? links.length - 1 - n : n];
        if (!link || link.to === stride.before?.cell) continue;
        const next = step(stride, link);
        if (typeof next !== 'string') offer(next);
      }
    }
  }
  return { all };
}

/** What cannot be crossed is only very dear, so that even a goal in the woods draws a vehicle the right way. */
const DETOUR = 30;
const MOST_ROUTES = 600;

const routes = new WeakMap<Field, Map<string, Float64Array>>();

/** About how many inches each hex is from a goal, going round obstacles and heedless of models. */
export function routeTo(state: KnownState, medium: Medium, side: Side, goal: Hex): (cell: Cell) => number {
  const field = fieldOf(state);
  // A program belongs to no map, so it may name a hex that this table lacks.
  if (medium === 'air' || !field.grid.byHex.has(goal)) return ({ hex }) => distance(hex, goal);
  let ofField = routes.get(field);
  if (!ofField || ofField.size > MOST_ROUTES) routes.set(field, (ofField = new Map()));
  const key = `${medium} ${medium === 'foot' ? side : ''} ${goal}`;
  const rules = battleRules(state);
  const costs =
    ofField.get(key) ??
    costsFrom(field.grid, [cellOf(field, goal)], (from, link) => {
      const cost = groundCost(field, rules, medium, side, from, link);
      return typeof cost === 'string' ? DETOUR : cost;
    });
  ofField.set(key, costs);
  return ({ index }) => costs[index] ?? Infinity;
}
