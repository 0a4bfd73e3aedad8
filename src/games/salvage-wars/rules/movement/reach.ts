import { known } from '../../../../core/known.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { cellAt, linkTo, type Cell } from '../../../../hex/grid.ts';
import { findUnit } from '../lookup.ts';
import type { Unit } from '../pieces.ts';
import type { PublicState } from '../state.ts';
import { checkEnter, checkStop } from './stacking.ts';
import { stepCost, takeStep, type Pace } from './step.ts';

/** A hex in which a unit may stop, and the best way there. */
export interface Leg {
  readonly hex: Hex;
  readonly path: readonly Hex[];
  /** The MPs that this leg costs. */
  readonly mp: number;
  /** Going there ends the unit's move. */
  readonly halted: boolean;
}

export interface Destination extends Leg {
  /** The MPs for each step of the path; null for the step that rule 7.2 gives free. */
  readonly costs: readonly (number | null)[];
}

interface Trail {
  readonly cell: Cell;
  readonly pace: Pace;
  readonly before: Trail | null;
}

/** Lower is better: a move that can go on, then fewer MPs, then one that keeps its road bonus. */
const burden = ({ halted, mpSpent, roadOnly }: Pace): number =>
  (halted ? 1e6 : 0) + mpSpent * 2 + (roadOnly ? 0 : 1);

function pathOf(trail: Trail): Hex[] {
  const path: Hex[] = [];
  for (let at = trail; at.before; at = at.before) path.push(at.cell.hex);
  return path.reverse();
}

/** The computer's search calls this often, so it leaves out the cost of each step: see `withCosts`. */
export function reachOf(state: PublicState, unit: Unit): Leg[] {
  const start = cellAt(state.scenario.map, unit.hex);
  const open = new Map<Cell, boolean>([[start, false]]);
  // A dearer trail that has kept to the road can still go farther, so each hex keeps one of each kind.
  const trails = new Map<number, Trail>();
  const best = new Map<Cell, Trail>();
  const queue: Trail[] = [{ cell: start, pace: unit, before: null }];
  for (const trail of queue) {
    for (const link of trail.cell.links) {
      const cell = link.to;
      if (open.get(cell) === false) continue;
      const pace = takeStep(state, unit.type, trail.pace, trail.cell, link);
      if (!pace) continue;
      const key = cell.index * 2 + (pace.roadOnly ? 1 : 0);
      const rival = trails.get(key);
      if (rival && burden(rival.pace) <= burden(pace)) continue;
      if (!open.has(cell)) open.set(cell, !checkEnter(state, unit, cell.hex));
      if (!open.get(cell)) continue;
      const next = { cell, pace, before: trail };
      const leader = best.get(cell);
      trails.set(key, next);
      if (!leader || burden(pace) < burden(leader.pace)) best.set(cell, next);
      if (!pace.halted) queue.push(next);
    }
  }
  return [...best.values()]
    .filter(({ cell }) => !checkStop(state, unit, cell.hex))
    .map((trail) => ({
      hex: trail.cell.hex,
      path: pathOf(trail),
      mp: trail.pace.mpSpent - unit.mpSpent,
      halted: trail.pace.halted,
    }));
}

export function withCosts(state: PublicState, unit: Unit, leg: Leg): Destination {
  let from = cellAt(state.scenario.map, unit.hex);
  let pace: Pace = unit;
  const costs = leg.path.map((hex) => {
    const link = known(linkTo(from, hex), `step to ${hex}`);
    const cost = stepCost(state, unit.type, from, link);
    const before = pace;
    pace = known(takeStep(state, unit.type, pace, from, link) ?? undefined, `step to ${hex}`);
    from = link.to;
    return pace.mpSpent - before.mpSpent < cost ? null : cost;
  });
  return { ...leg, costs };
}

/** Where a unit may stop with what is left of its move, its own hex aside. An idle side's units have all of it. */
export function reachable(state: PublicState, unitId: string): Destination[] {
  const unit = findUnit(state, unitId);
  if (!unit) return [];
  return reachOf(state, unit)
    .map((leg) => withCosts(state, unit, leg))
    .sort((one, other) => (one.hex < other.hex ? -1 : 1));
}
