import { allowed, isRefusal, refuse, type Refusal } from '../../../../core/result.ts';
import { count } from '../../../../core/text.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { cellAt, linkTo, type Cell } from '../../../../hex/grid.ts';
import { terrainName } from '../../../../hex/terrain.ts';
import { getUnit, ownUnit, specOf, unitRef } from '../lookup.ts';
import type { Unit } from '../pieces.ts';
import { emit, type OrderRule, type Resolution } from '../resolution.ts';
import type { PublicState } from '../state.ts';
import { onMap } from '../terrain.ts';
import { nameOf } from '../wording.ts';
import { hitch, wreckToTow } from './salvage.ts';
import { checkEnter, checkStop } from './stacking.ts';
import { endsMove, stepCost, takeStep, type Pace } from './step.ts';

function whyHalted(state: PublicState, unit: Unit, cell: Cell): Refusal {
  const name = nameOf(unit);
  if (unit.pickedUp)
    return refuse('picked-up', '7.6', `${name} has spent this move phase picking up a chit.`);
  if (endsMove(state, unit.type, cell)) {
    return refuse('open-water', '7.1', `Entering open water at ${cell.hex} ends the move of ${name}.`);
  }
  return refuse('move-over', '7.2', `${name} can go no farther than ${cell.hex} this turn.`);
}

/** The unit's pace at the end of a path, or why it cannot go that way. */
export function walk(state: PublicState, unit: Unit, path: readonly Hex[]): Pace | Refusal {
  let cell = cellAt(state.scenario.map, unit.hex);
  let pace: Pace = unit;
  for (const hex of path) {
    if (pace.halted) return whyHalted(state, unit, cell);
    const link = linkTo(cell, hex);
    if (!link) {
      const far = onMap(state, hex);
      return isRefusal(far) ? far : refuse('broken-path', '1.1', `Hex ${hex} does not touch ${cell.hex}.`);
    }
    const barred = checkEnter(state, unit, hex);
    if (barred) return barred;
    const next = takeStep(state, unit.type, pace, cell, link);
    if (!next) {
      const cost = stepCost(state, unit.type, cell, link);
      if (cost === Infinity) return refuse('cliff', '7.1', `A cliff lies between ${cell.hex} and ${hex}.`);
      const left = specOf(state, unit.type).move - pace.mpSpent;
      const step = `Entering ${hex} (${terrainName(link.to)}) costs ${count(cost, 'MP')}`;
      return refuse('no-mp', '7.1', `${step}, and ${nameOf(unit)} would have ${left} left.`);
    }
    pace = next;
    cell = link.to;
  }
  return pace;
}

function travel(resolution: Resolution, unit: Unit, path: readonly Hex[]): void {
  if (path.length === 0) return;
  const { mpSpent, roadOnly, halted } = allowed(walk(resolution.state, unit, path));
  emit(resolution, { type: 'Moved', unit: unitRef(unit), from: unit.hex, path, mpSpent, roadOnly, halted });
}

export const move: OrderRule<'move'> = {
  phases: ['move'],
  rule: '4.1',
  check(state, { unit: id, path, tow }) {
    const unit = ownUnit(state, id);
    if (isRefusal(unit)) return unit;
    const end = path.at(-1);
    if (end === undefined) return refuse('no-path', '7.1', 'A move needs at least one step.');
    const pace = walk(state, unit, path);
    if (isRefusal(pace)) return pace;
    const wreck = tow === undefined ? null : wreckToTow(state, unit, tow, [unit.hex, ...path]);
    return wreck && isRefusal(wreck) ? wreck : checkStop(state, unit, end);
  },
  resolve(resolution, { unit: id, path, tow }) {
    const unit = getUnit(resolution.state, id);
    if (tow === undefined) return travel(resolution, unit, [...path]);
    // 7.8 lets an SB hitch a wreck even in a full hex, where no leg could end.
    const hexes = [unit.hex, ...path];
    const { hex, wreck } = allowed(wreckToTow(resolution.state, unit, tow, hexes));
    const steps = hexes.indexOf(hex);
    travel(resolution, unit, path.slice(0, steps));
    hitch(resolution, unit, wreck);
    travel(resolution, unit, path.slice(steps));
  },
};
