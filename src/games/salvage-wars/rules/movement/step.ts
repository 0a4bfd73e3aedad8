import type { Cell, Link } from '../../../../hex/grid.ts';
import { isHill, isOpenWater, isRuins } from '../../../../hex/terrain.ts';
import { complexAt, specOf } from '../lookup.ts';
import type { UnitTurn, UnitType } from '../pieces.ts';
import type { MovementCosts } from '../ruleset.ts';
import type { PublicState } from '../state.ts';

/** How far into its move a unit is. */
export type Pace = Readonly<Pick<UnitTurn, 'mpSpent' | 'steps' | 'roadOnly' | 'halted'>>;

/** A complex covers up the terrain that it stands on. */
const isCanal = (state: PublicState, cell: Cell): boolean =>
  cell.terrain === 'canal' && !complexAt(state, cell.hex);

const isWater = (state: PublicState, cell: Cell): boolean => isOpenWater(cell) && !complexAt(state, cell.hex);

/** Ruins, hills and woods do not add up: the dearest counts. */
function landCost(costs: MovementCosts, cell: Cell): number {
  if (cell.terrain === 'clear') return isHill(cell) ? costs.hill : costs.clear;
  return Math.max(isRuins(cell) ? costs.ruins : costs.woods, isHill(cell) ? costs.hill : 0);
}

function entryCost(state: PublicState, amphibious: boolean, from: Cell, to: Cell): number {
  const costs = state.scenario.ruleset.movement;
  if (isCanal(state, to)) {
    if (amphibious && isCanal(state, from)) return costs.amphibious.alongCanal;
    if (to.onRoad) return costs.bridge;
    return amphibious ? costs.amphibious.water : costs.water;
  }
  const cost = complexAt(state, to.hex) ? costs.complex : landCost(costs, to);
  return amphibious && isWater(state, from) ? cost + costs.amphibious.leaveWater : cost;
}

/** 7.1, 7.5: the MPs for one step, with no regard to other units. A cliff costs `Infinity`. */
export function stepCost(state: PublicState, type: UnitType, from: Cell, link: Link): number {
  const costs = state.scenario.ruleset.movement;
  const { movement } = specOf(state, type);
  if (movement === 'flying') return costs.flight;
  if (link.cliff) return Infinity;
  const climb = link.to.elevation > from.elevation ? costs.upSlope : 0;
  return entryCost(state, movement === 'amphibious', from, link.to) + climb;
}

/** 7.1: open water ends the move of most ground units. */
export const endsMove = (state: PublicState, type: UnitType, cell: Cell): boolean =>
  specOf(state, type).movement === 'ground' && isWater(state, cell);

/** 7.1, 7.2: the pace after one more step, or null if the unit cannot take it. */
export function takeStep(
  state: PublicState,
  type: UnitType,
  pace: Pace,
  from: Cell,
  link: Link,
): Pace | null {
  const cost = stepCost(state, type, from, link);
  if (pace.halted || cost === Infinity) return null;
  const { move, movement } = specOf(state, type);
  const roadOnly = pace.roadOnly && link.road && movement !== 'flying';
  const steps = pace.steps + 1;
  const mpSpent = pace.mpSpent + cost;
  if (mpSpent <= move) return { mpSpent, steps, roadOnly, halted: endsMove(state, type, link.to) };
  return pace.steps === 0 || roadOnly ? { mpSpent: move, steps, roadOnly, halted: true } : null;
}

/** What most ground units pay to enter a hex on the level. */
export const entryCostOf = (state: PublicState, cell: Cell): number => entryCost(state, false, cell, cell);
