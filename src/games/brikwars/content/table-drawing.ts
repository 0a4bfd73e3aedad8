import { frozen } from '../../../core/frozen.ts';
import { known } from '../../../core/known.ts';
import { distance, hexOf, type Hex } from '../../../hex/coords.ts';
import { MAP_FORMAT, type HexMap } from '../../../hex/map.ts';
import type { Scenery } from '../rules/scenario.ts';

/** A map, and the walls and buildings that stand on it. */
export interface Table {
  readonly map: HexMap;
  readonly scenery: readonly Scenery[];
}

/** The usual kinds, by their marks in a drawing. */
export const MASONRY: Readonly<Record<string, Omit<Scenery, 'hexes'>>> = {
  '-': { kind: 'wall', name: 'Fence', rating: 1, height: 1 },
  '#': { kind: 'wall', name: 'Wall', rating: 3, height: 3 },
  S: { kind: 'building', name: 'Shed', rating: 1, height: 3 },
  H: { kind: 'building', name: 'House', rating: 2, height: 3 },
};

/** Hexes that touch, in groups. */
function clumps(hexes: readonly Hex[]): Hex[][] {
  let groups: Hex[][] = [];
  for (const hex of hexes) {
    const touching = groups.filter((group) => group.some((other) => distance(hex, other) === 1));
    groups = [...groups.filter((group) => !touching.includes(group)), [...touching.flat(), hex]];
  }
  return groups;
}

/**
 * Makes a table from a drawing of its north half. The south half is the same, turned round, so that neither edge is better.
 * `w` is woods, `r` ruins, `~` water and `^` a hill; `MASONRY` has the rest. A road runs down each of the columns in `roads`.
 */
export function drawTable(
  id: string,
  name: string,
  half: readonly string[],
  roads: readonly number[] = [],
): Table {
  const north = half.map((row) => row.trim().split(' '));
  const drawing = [...north, ...north.map((row) => row.toReversed()).toReversed()];
  const at = (row: number, column: number): Hex => {
    const a = north.length + column - Math.floor(row / 2);
    return known(hexOf(a, a + row) ?? undefined, 'hex so far out');
  };
  const marked = (mark: string): Hex[] =>
    drawing.flatMap((marks, row) =>
      marks.flatMap((each, column) => (each === mark ? [at(row, column)] : [])),
    );
  const hills = marked('^');
  return frozen({
    map: {
      format: MAP_FORMAT,
      version: 1,
      id,
      name,
      rows: drawing.map((marks, row) => [at(row, 0), at(row, marks.length - 1)] as const),
      terrain: { woods: marked('w'), town: marked('r'), canal: marked('~') },
      elevation: Object.fromEntries(hills.length > 0 ? [['1', hills]] : []),
      cliffs: [],
      roads: roads.map((column) => drawing.map((_, row) => at(row, column))),
      places: {},
    },
    scenery: Object.entries(MASONRY).flatMap(([mark, kind]) =>
      clumps(marked(mark)).map((hexes) => ({ ...kind, hexes })),
    ),
  });
}
