import { distance, type Hex } from '../../../../hex/coords.ts';
import type { Cell } from '../../../../hex/grid.ts';
import { isFlatClear } from '../../../../hex/terrain.ts';
import { strengthOf } from '../../rules/combat/odds.ts';
import { cellsAround } from '../../rules/combat/threat.ts';
import { flies, specOf } from '../../rules/lookup.ts';
import { reachOf } from '../../rules/movement/reach.ts';
import { newUnit, type Unit, type UnitType } from '../../rules/pieces.ts';
import type { PublicState } from '../../rules/state.ts';
import { mapCache } from '../map-cache.ts';
import { cellOf } from '../travel.ts';

/** A hex in which a unit could end its move. The path is empty for the hex that it is in. */
export interface Stop {
  readonly cell: Cell;
  readonly path: readonly Hex[];
}

type Fact<T> = (state: PublicState, type: UnitType, cell: Cell) => T;

const standIn = (type: UnitType, cell: Cell): Unit => newUnit({ id: '', side: 'rust', type }, cell.hex);

export const strengthAt: Fact<number> = mapCache(
  (state, type, cell) => strengthOf(state, standIn(type, cell)).value,
  () => 1,
);

const stopsOn = (state: PublicState, unit: Unit): Stop[] => [
  { cell: cellOf(state, unit), path: [] },
  ...reachOf(state, unit).map((destination) => ({
    cell: cellOf(state, destination),
    path: destination.path,
  })),
];

/** Where a whole move leads with nothing in the way. */
export const openStops: Fact<readonly Stop[]> = mapCache(
  (state, type, cell) => stopsOn(state, standIn(type, cell)),
  (stops) => stops.length * 4,
);

/** Where a unit could end its move if its friends made room. A DB's stops include closed complexes. */
export function stopsOf(state: PublicState, unit: Unit): readonly Stop[] {
  const isNear = ({ hex }: { hex: Hex }): boolean =>
    distance(hex, unit.hex) <= specOf(state, unit.type).move + 1;
  const foes = state.units.filter((other) => other.side !== unit.side && isNear(other));
  const isUnhindered =
    flies(state, unit.type) ||
    (foes.length === 0 &&
      state.complexes.every(
        (complex) => !isNear(complex) || (complex.side === unit.side && isFlatClear(cellOf(state, complex))),
      ));
  if (isUnhindered && unit.steps === 0 && !unit.halted)
    return openStops(state, unit.type, cellOf(state, unit));
  return stopsOn({ ...state, units: foes }, unit);
}

export { cellsAround };

/** The hexes that a unit could attack after a whole move, and the most strength that it could bring to each. */
export interface Cover {
  readonly indexes: Int32Array;
  readonly strengths: Float32Array;
}

/**
 * This is a looser estimate than the rules' `threatenedHexes`, which answers for one prey among the pieces as they
 * stand. A plan moves those pieces, and weighs every enemy against every unit. So this ignores the pieces, is cached
 * for the map, and adds the strengths that the odds need.
 */
export const zoneOf: Fact<Cover> = mapCache(
  (state, type, start) => {
    const strengths = new Map<number, number>();
    for (const { cell } of openStops(state, type, start)) {
      const strength = strengthAt(state, type, cell);
      for (const { index } of cellsAround(cell, state.scenario.ruleset.combat.range))
        strengths.set(index, Math.max(strength, strengths.get(index) ?? 0));
    }
    return { indexes: Int32Array.from(strengths.keys()), strengths: Float32Array.from(strengths.values()) };
  },
  (zone) => zone.indexes.length,
);
