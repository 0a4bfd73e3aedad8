import type { Cell, Link } from '../../../../hex/grid.ts';
import { isHill, isOpenWater, isRuins } from '../../../../hex/terrain.ts';
import { complexAt, specOf } from '../lookup.ts';
import type { UnitTurn, UnitType } from '../pieces.ts';
import type { MovementCosts } from '../ruleset.ts';
import type { Table } from '../state.ts';

/** How far into its move a unit is. */
export type Pace = Readonly<Pick<UnitTurn, 'mpSpent' | 'steps' | 'roadOnly' | 'halted'>>;

/** A complex covers up the terrain that it stands on. */
const isCanal = (table: Table, cell: Cell): boolean =>
  cell.terrain === 'canal' && !complexAt(table, cell.hex);

const isWater = (table: Table, cell: Cell): boolean => isOpenWater(cell) && !complexAt(table, cell.hex);

/** Ruins, hills and woods do not add up: the dearest counts. */
function landCost(costs: MovementCosts, cell: Cell): number {
  if (cell.terrain === 'clear') return isHill(cell) ? costs.hill : costs.clear;
  return Math.max(isRuins(cell) ? costs.ruins : costs.woods, isHill(cell) ? costs.hill : 0);
}

function entryCost(table: Table, amphibious: boolean, from: Cell, to: Cell): number {
  const costs = table.scenario.ruleset.movement;
  if (isCanal(table, to)) {
    if (amphibious && isCanal(table, from)) return costs.amphibious.alongCanal;
    if (to.onRoad) return costs.bridge;
    return amphibious ? costs.amphibious.water : costs.water;
  }
  const cost = complexAt(table, to.hex) ? costs.complex : landCost(costs, to);
  return amphibious && isWater(table, from) ? cost + costs.amphibious.leaveWater : cost;
}

/** 7.1, 7.5: the MPs for one step, with no regard to other units. A cliff costs `Infinity`. */
export function stepCost(table: Table, type: UnitType, from: Cell, link: Link): number {
  const costs = table.scenario.ruleset.movement;
  const { movement } = specOf(table, type);
  if (movement === 'flying') return costs.flight;
  if (link.cliff) return Infinity;
  const climb = link.to.elevation > from.elevation ? costs.upSlope : 0;
  return entryCost(table, movement === 'amphibious', from, link.to) + climb;
}

/** 7.1: open water ends the move of most ground units. */
export const endsMove = (table: Table, type: UnitType, cell: Cell): boolean =>
  specOf(table, type).movement === 'ground' && isWater(table, cell);

/** 7.1, 7.2: the pace after one more step, or null if the unit cannot take it. */
export function takeStep(table: Table, type: UnitType, pace: Pace, from: Cell, link: Link): Pace | null {
  const cost = stepCost(table, type, from, link);
  if (pace.halted || cost === Infinity) return null;
  const { move, movement } = specOf(table, type);
  const roadOnly = pace.roadOnly && link.road && movement !== 'flying';
  const steps = pace.steps + 1;
  const mpSpent = pace.mpSpent + cost;
  if (mpSpent <= move) return { mpSpent, steps, roadOnly, halted: endsMove(table, type, link.to) };
  return pace.steps === 0 || roadOnly ? { mpSpent: move, steps, roadOnly, halted: true } : null;
}

/** What most ground units pay to enter a hex on the level. */
export const entryCostOf = (table: Table, cell: Cell): number => entryCost(table, false, cell, cell);
