import { best, ranked } from '../../../core/best.ts';
import { distance, type Hex } from '../../../hex/coords.ts';
import { cellAt, gridOf, type Cell } from '../../../hex/grid.ts';
import { unitsOf } from '../rules/lookup.ts';
import { reachOf, type Leg } from '../rules/movement/reach.ts';
import type { Order } from '../rules/orders.ts';
import type { Unit, UnitType } from '../rules/pieces.ts';
import type { PublicState } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { give, newPlan, type OrderPlan } from './order-plan.ts';
import { turnsAround, turnsLeftFrom } from './travel.ts';

/** How far a hex is from a goal. Lower is nearer. */
export type Remoteness = (hex: Hex) => number;

/** By the turns still to go, and then by distance. */
export function remotenessFrom(state: PublicState, unit: Unit, goal: Cell): Remoteness {
  const turns = turnsAround(state, unit, goal);
  return (hex) =>
    turnsLeftFrom(turns, cellAt(state.scenario.map, hex), goal) + distance(hex, goal.hex) / 1000;
}

/** The stop that brings a unit nearest, unless none is nearer than where it stands. */
export function nearestStop(state: PublicState, unit: Unit, remoteness: Remoteness): Leg | undefined {
  const stop = best(reachOf(state, unit), ({ hex }) => -remoteness(hex));
  return stop && remoteness(stop.hex) < remoteness(unit.hex) ? stop : undefined;
}

/** The leaders go first and so make room. A later round fills any hex that was left after a unit had chosen. */
export function advance(planned: OrderPlan, group: readonly { unit: Unit; remoteness: Remoteness }[]): void {
  const column = ranked(group, ({ unit, remoteness }) => -remoteness(unit.hex));
  for (let given = -1; given < planned.orders.length;) {
    given = planned.orders.length;
    for (const { unit, remoteness } of column) {
      const stop = nearestStop(planned.state, unit, remoteness);
      if (stop) give(planned, { type: 'move', unit: unit.id, path: stop.path });
    }
  }
}

/** Moves, valid in this order, that bring some of the active side's units as near to a hex as they can get this turn. */
export function moveToward(view: View, unitIds: readonly string[], hex: Hex): Order[] {
  const goal = gridOf(view.scenario.map).byHex.get(hex);
  if (!goal || view.phase !== 'move') return [];
  const planned = newPlan(view);
  const { state } = planned;
  const byType = new Map<UnitType, Remoteness>();
  const group = unitsOf(state, state.side)
    .filter(({ id }) => unitIds.includes(id))
    .map((unit) => {
      const remoteness = byType.get(unit.type) ?? remotenessFrom(state, unit, goal);
      byType.set(unit.type, remoteness);
      return { unit, remoteness };
    });
  advance(planned, group);
  return planned.orders;
}
