import type { Hex } from '../../../../hex/coords.ts';
import type { Cell } from '../../../../hex/grid.ts';
import type { MobilityClass } from '../../rules/ruleset.ts';
import type { Chart } from '../chart.ts';

/** One way to a cell. */
export interface Route {
  readonly cell: Cell;
  readonly ticks: number;
  /** The worst OpFire on the way. A weapon fires once in a turn, so the hexes do not add up. */
  readonly risk: number;
  readonly before: Route | null;
  /** Another way to the same cell, which is cheaper or safer but not both. */
  rival: Route | undefined;
  beaten: boolean;
}

export const startAt = (cell: Cell, ticks = 0, risk = 0): Route => ({
  cell,
  ticks,
  risk,
  before: null,
  rival: undefined,
  beaten: false,
});

/** Every way from `starts` within `limit` ticks that no other beats in both cost and risk. */
export function routesFrom(
  chart: Chart,
  mobility: MobilityClass,
  starts: readonly Route[],
  limit: number,
  riskAt: (cell: Cell) => number,
): Route[] {
  const steps = chart.steps(mobility);
  const latest = chart.cells.map((): Route | undefined => undefined);
  const routes = [...starts];
  for (const start of starts) latest[start.cell.index] = start;
  for (const route of routes) {
    if (route.beaten) continue;
    const { links, index } = route.cell;
    for (let n = 0; n < links.length; n++) {
      const ticks = route.ticks + (steps[index * 6 + n] ?? Infinity);
      const cell = links[n]?.to;
      if (ticks > limit || !cell) continue;
      const risk = Math.max(route.risk, riskAt(cell));
      const rival = latest[cell.index];
      let other = rival;
      for (; other && (other.ticks > ticks || other.risk > risk); other = other.rival)
        if (other.ticks >= ticks && other.risk >= risk) other.beaten = true;
      if (!other)
        routes.push((latest[cell.index] = { cell, ticks, risk, before: route, rival, beaten: false }));
    }
  }
  return routes.filter(({ beaten }) => !beaten);
}

/** Its hexes, from the one that it starts in. */
export const hexesOf = (route: Route): Hex[] => [
  ...(route.before ? hexesOf(route.before) : []),
  route.cell.hex,
];
