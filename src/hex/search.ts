import type { Cell, Grid, Link } from './grid.ts';

/** What a step costs, as a whole number; `Infinity` bars it. */
export type StepCost = (from: Cell, link: Link) => number;

/** The least cost from any of `starts` to every cell, by `Cell.index`; `Infinity` where there is no way. */
export function costsFrom(grid: Grid, starts: readonly Cell[], stepCost: StepCost): Float64Array {
  const costs = new Float64Array(grid.cells.length).fill(Infinity);
  for (const start of starts) costs[start.index] = 0;
  // Costs are small whole numbers, so one bucket for each beats a heap.
  const buckets: (Cell[] | undefined)[] = [[...starts]];
  for (let cost = 0; cost < buckets.length; cost++) {
    for (const cell of buckets[cost] ?? []) {
      if (costs[cell.index] !== cost) continue;
      for (const link of cell.links) {
        const next = cost + stepCost(cell, link);
        if (next >= (costs[link.to.index] ?? 0)) continue;
        costs[link.to.index] = next;
        (buckets[next] ??= []).push(link.to);
      }
    }
  }
  return costs;
}

/** The least cost from every cell to the nearest of `goals`. It differs from `costsFrom` on slopes. */
export function costsTo(grid: Grid, goals: readonly Cell[], stepCost: StepCost): Float64Array {
  return costsFrom(grid, goals, (cell, { to }) => {
    const back = to.links.find((link) => link.to === cell);
    return back ? stepCost(to, back) : Infinity;
  });
}
