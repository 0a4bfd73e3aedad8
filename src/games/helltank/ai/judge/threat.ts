import type { Cell } from '../../../../hex/grid.ts';
import type { Chart } from '../chart.ts';
import type { Arm, Placed } from './fighter.ts';
import { routesFrom, startAt } from './routes.ts';

/** The cells that a unit can move to in one execution, its own first. */
const standsOf = (chart: Chart, { mobility, pace, cell }: Placed): Cell[] =>
  chart.table(`stands ${mobility} ${pace} ${cell.index}`, () =>
    routesFrom(chart, mobility, [startAt(cell)], pace, () => 0).map((route) => route.cell),
  );

const cellsNear = (chart: Chart, centre: Cell, range: number): Cell[] =>
  chart.table(`near ${centre.index} ${range}`, () =>
    chart.cells.filter((cell) => chart.range(centre, cell) <= range),
  );

/**
 * For each cell, the index of the nearest cell from which a weapon could fire on it after a move, or -1.
 * Going into the target's own hex is left out, since that draws a bonus shot.
 */
export function threatOf(chart: Chart, fighter: Placed, { range, needsLine }: Arm): Int16Array {
  const { mobility, pace, cell: home } = fighter;
  return chart.table(`threat ${mobility} ${pace} ${home.index} ${range} ${needsLine}`, () => {
    const from = new Int16Array(chart.cells.length).fill(-1);
    const nearest = new Float32Array(chart.cells.length).fill(Infinity);
    for (const stand of standsOf(chart, fighter)) {
      for (const cell of cellsNear(chart, stand, range)) {
        const away = chart.range(stand, cell) - (stand.terrain === 'town' ? 0.5 : 0);
        if (away >= (nearest[cell.index] ?? 0) || (cell === stand && stand !== home)) continue;
        if (needsLine && !chart.sees(stand, cell)) continue;
        nearest[cell.index] = away;
        from[cell.index] = stand.index;
      }
    }
    return from;
  });
}
