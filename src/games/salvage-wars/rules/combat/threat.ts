import { distance, type Hex } from '../../../../hex/coords.ts';
import { cellAt, type Cell } from '../../../../hex/grid.ts';
import { isInside, specOf } from '../lookup.ts';
import { reachOf } from '../movement/reach.ts';
import { checkEnter, checkStop } from '../movement/stacking.ts';
import { FRESH_TURN, newUnit, type Unit, type UnitRef } from '../pieces.ts';
import type { PublicState } from '../state.ts';
import { checkInPlace } from './attack.ts';

/** 8.6: whether a unit will be able to attack in its side's next turn. */
export const isThreat = (state: PublicState, unit: Unit): boolean =>
  specOf(state, unit.type).attacks !== 'never' && (!unit.spent || isInside(state, unit));

/** A hex and all within a distance of it. */
export function cellsAround(centre: Cell, radius: number): Set<Cell> {
  const cells = new Set([centre]);
  for (const cell of cells)
    if (distance(cell.hex, centre.hex) < radius) for (const { to } of cell.links) cells.add(to);
  return cells;
}

/** The hexes in which `prey` could stand and be attacked by `hunter` after its next move, programs aside. */
export function threatenedHexes(state: PublicState, hunter: Unit, prey: UnitRef): Set<Hex> {
  const hexes = new Set<Hex>();
  if (!isThreat(state, hunter)) return hexes;
  const { map, ruleset } = state.scenario;
  // The prey will have left the hex that it blocks now.
  const ground = { ...state, units: state.units.filter(({ id }) => id !== prey.id) };
  const attacker = { ...hunter, ...FRESH_TURN, spent: false };
  for (const { hex: stop } of [hunter, ...reachOf(ground, attacker)]) {
    attacker.hex = stop;
    for (const { hex } of cellsAround(cellAt(map, stop), ruleset.combat.range)) {
      if (hexes.has(hex) || checkEnter(ground, prey, hex) || checkStop(ground, prey, hex)) continue;
      const target = newUnit(prey, hex);
      const isShutOut = hex === stop && checkEnter({ ...ground, units: [target] }, hunter, hex);
      if (!isShutOut && !checkInPlace(ground, attacker, target)) hexes.add(hex);
    }
  }
  return hexes;
}
