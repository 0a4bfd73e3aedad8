import { aOf, bOf, type Hex } from '../../../hex/coords.ts';
import { cellAt, gridOf, type Cell } from '../../../hex/grid.ts';
import type { HexMap } from '../../../hex/map.ts';
import { costsTo } from '../../../hex/search.ts';
import { sightLine } from '../../../hex/sight.ts';
import { stepTicks } from '../rules/movement/cost.ts';
import { edgeHexes } from '../rules/regions.ts';
import type { CombatRow, MobilityClass, UnitType } from '../rules/ruleset.ts';
import type { Edge, Scenario } from '../rules/scenario.ts';
import { Harm } from './judge/harm.ts';

/** The tables start again once they hold this many numbers: some tens of MB. */
const LIMIT = 8_000_000;

/** What a map and a ruleset settle, worked out on demand and kept from game to game. It knows of no unit. */
export class Chart {
  readonly cells: readonly Cell[];
  private readonly as: Int8Array;
  private readonly bs: Int8Array;
  private readonly tables = new Map<string, ArrayLike<unknown>>();
  private readonly harms = new Map<string, Harm>();
  private lines: (Uint8Array | undefined)[] = [];
  private size = 0;

  constructor(readonly scenario: Scenario) {
    this.cells = gridOf(scenario.map).cells;
    this.as = Int8Array.from(this.cells, ({ hex }) => aOf(hex));
    this.bs = Int8Array.from(this.cells, ({ hex }) => bOf(hex));
  }

  cell(hex: Hex): Cell {
    return cellAt(this.scenario.map, hex);
  }

  range({ index: from }: Cell, { index: to }: Cell): number {
    const a = (this.as[to] ?? 0) - (this.as[from] ?? 0);
    const b = (this.bs[to] ?? 0) - (this.bs[from] ?? 0);
    return Math.max(Math.abs(a), Math.abs(b), Math.abs(a - b));
  }

  sees(from: Cell, to: Cell): boolean {
    if (from.index > to.index) return this.sees(to, from);
    const row = (this.lines[from.index] ??= this.counted(new Uint8Array(this.cells.length)));
    return (row[to.index] ||= sightLine(this.scenario.map, from.hex, to.hex).clear ? 1 : 2) === 1;
  }

  /** A mine has no type. */
  harm(type: UnitType | null, row: CombatRow): Harm {
    const name = `${type} ${row}`;
    let harm = this.harms.get(name);
    if (!harm) this.harms.set(name, (harm = new Harm(this, type, row)));
    return harm;
  }

  /** A table by its name, which must say all that `make` depends on. */
  table<T extends ArrayLike<unknown>>(name: string, make: () => T): T {
    let table = this.tables.get(name);
    if (!table) this.tables.set(name, (table = this.counted(make())));
    return table as T;
  }

  /** The cost of each cell's links, six to a cell. */
  steps(mobility: MobilityClass): Float64Array {
    return this.table(`steps ${mobility}`, () => {
      const costs = new Float64Array(this.cells.length * 6);
      for (const cell of this.cells)
        for (const [n, link] of cell.links.entries())
          costs[cell.index * 6 + n] = stepTicks(this.scenario, mobility, cell, link);
      return costs;
    });
  }

  /** The ticks from each cell to the nearest of some hexes. */
  ticksTo(mobility: MobilityClass, hexes: readonly Hex[]): Float64Array {
    return this.table(`to ${mobility} ${hexes.join()}`, () =>
      costsTo(
        gridOf(this.scenario.map),
        hexes.map((hex) => this.cell(hex)),
        (from, link) => stepTicks(this.scenario, mobility, from, link),
      ),
    );
  }

  ticksToEdge(mobility: MobilityClass, edge: Edge): Float64Array {
    return this.table(`edge ${mobility} ${edge}`, () => {
      const costs = this.scenario.ruleset.terrain[mobility];
      const open = edgeHexes(this.scenario.map, edge).filter((hex) => costs[this.cell(hex).terrain] !== null);
      return this.ticksTo(mobility, open);
    });
  }

  private counted<T extends ArrayLike<unknown>>(table: T): T {
    this.size += table.length;
    if (this.size > LIMIT) {
      this.tables.clear();
      this.lines = [];
      this.size = 0;
    }
    return table;
  }
}

const charts = new WeakMap<HexMap, Chart[]>();

export function chartOf(scenario: Scenario): Chart {
  const { map, ruleset, highways } = scenario;
  const kept = (charts.get(map) ?? []).filter((chart) => chart.scenario.ruleset === ruleset);
  const found = kept.find((chart) => chart.scenario.highways === highways);
  if (found) return found;
  const chart = new Chart(scenario);
  charts.set(map, [...kept, chart]);
  return chart;
}
