import type { Side } from '../../../../core/sides.ts';
import { distance, rowOf, type Hex } from '../../../../hex/coords.ts';
import { gridOf, type Cell } from '../../../../hex/grid.ts';
import { centreOf, HEX_WIDTH } from '../../../../hex/layout.ts';
import type { BuildingDesign } from '../design/design.ts';
import { fieldOf } from '../field.ts';
import type { KnownState } from '../state.ts';

type Table = Pick<KnownState, 'scenario' | 'north'>;

/** Rows from a side's own edge, counting from 0. */
export function rowsIn({ scenario, north }: Table, side: Side, row: number): number {
  const { northRow, southRow } = gridOf(scenario.map);
  return side === north ? row - northRow : southRow - row;
}

/** 5.1: where a side sets up. */
export const zoneOf = (table: Table, side: Side): Cell[] =>
  gridOf(table.scenario.map).cells.filter(({ row }) => rowsIn(table, side, row) < table.scenario.depth);

/** Toward the enemy, and toward the middle of the table. No direction points due north or south. */
export function facingForward(table: Table, side: Side, hex: Hex): number {
  const { cells } = gridOf(table.scenario.map);
  const middle = (centreOf(cells[0]?.hex ?? hex).x + centreOf(cells.at(-1)?.hex ?? hex).x) / 2;
  const isWest = centreOf(hex).x < middle;
  return side === table.north ? (isWest ? 1 : 2) : isWest ? 5 : 4;
}

export interface Footprint {
  readonly rooms: Hex[];
  readonly walls: Hex[];
  readonly height: number;
}

/**
 * The hexes that an army's building would take. Its rooms lie round `hex`, and its walls stand in a row in front,
 * a hex apart. What would lie outside the zone, in water or on anything else is left out.
 */
export function footprintOf(
  state: KnownState,
  id: string,
  side: Side,
  design: BuildingDesign,
  hex: Hex,
): Footprint {
  const { grid, ground, structures } = fieldOf(state);
  const taken = new Set(state.models.filter((model) => model.id !== id).map((model) => model.hex));
  const free = (state.scenario.position ? grid.cells : zoneOf(state, side))
    .filter(
      ({ index, hex: each }) =>
        ground[index] !== 'water' && (structures[index]?.id ?? id) === id && !taken.has(each),
    )
    .map((cell) => cell.hex);
  const { floors = [], walls = [] } = design;
  const radius = Math.floor((Math.max(1, ...floors.map(({ span }) => span)) - 1) / 2);
  const rooms = floors.length > 0 ? free.filter((each) => distance(hex, each) <= radius) : [];
  const lastRow = state.scenario.position ? Infinity : state.scenario.depth - 1;
  const front = rooms.length > 0 ? Math.min(lastRow, rowsIn(state, side, rowOf(hex)) + radius + 2) : null;
  const inRow = (each: Hex): boolean =>
    front === null ? rowOf(each) === rowOf(hex) : rowsIn(state, side, rowOf(each)) === front;
  const lengths = walls.map(({ length }) => Math.ceil(length));
  // The row of walls is centred on the hex, except that with no rooms its first wall must hold that hex.
  let start =
    front === null
      ? -Math.floor((lengths[0] ?? 1) / 2)
      : -Math.floor(lengths.reduce((a, b) => a + b + 1, -1) / 2);
  const spans = lengths.map((length) => [start, (start += length + 1) - 1] as const);
  const inWall = (each: Hex): boolean => {
    const offset = Math.floor((centreOf(each).x - centreOf(hex).x) / HEX_WIDTH + 0.25);
    return spans.some(([first, end]) => offset >= first && offset < end);
  };
  const built = free.filter(
    (each) => !rooms.includes(each) && ((inRow(each) && inWall(each)) || each === hex),
  );
  return { rooms, walls: built, height: Math.ceil(Math.max(1, ...walls.map(({ height }) => height))) };
}
