import { distance, type Hex } from '../../../hex/coords.ts';
import { cellAt, gridOf, type Cell } from '../../../hex/grid.ts';
import { costsTo, type StepCost } from '../../../hex/search.ts';
import { flies, specOf } from '../rules/lookup.ts';
import { endsMove, stepCost } from '../rules/movement/step.ts';
import type { UnitRef, UnitType } from '../rules/pieces.ts';
import type { PublicState } from '../rules/state.ts';
import { mapCache } from './map-cache.ts';

/** A number for each hex, by `Cell.index`. */
export type TravelTimes = Float32Array;

/** The search wants whole numbers, so a turn is cut into this many parts. */
const TICKS = 60;

/** The share of a turn that a step takes, allowing for the free first hex, the road bonus and open water. */
function stepTicks(state: PublicState, type: UnitType): StepCost {
  const move = Math.max(1, specOf(state, type).move);
  const onWheels = !flies(state, type);
  return (from, link) => {
    const cost = stepCost(state, type, from, link);
    if (cost === Infinity) return cost;
    const mp = endsMove(state, type, link.to) ? Math.max(cost, (move + 1) / 2) : cost;
    const share = Math.min(1, mp / (onWheels && link.road ? move + mp / 2 : move));
    return Math.max(1, Math.round(share * TICKS));
  };
}

const inTurns = (ticks: Float64Array): TravelTimes => new Float32Array(ticks.map((cost) => cost / TICKS));

/** The turns that a type needs from each hex to a goal on the bare map; `Infinity` where there is no way. */
export const turnsTo: (state: PublicState, type: UnitType, goal: Cell) => TravelTimes = mapCache(
  (state, type, goal) => inTurns(costsTo(gridOf(state.scenario.map), [goal], stepTicks(state, type))),
  (field) => field.length,
);

export const cellOf = (state: PublicState, { hex }: { readonly hex: Hex }): Cell =>
  cellAt(state.scenario.map, hex);

/** More turns than any way takes. */
export const NO_WAY = 1000;

/** The turns to a field's goal. With no way there it goes by distance, so that a unit still comes as near as it can. */
export function turnsLeftFrom(field: TravelTimes, cell: Cell, goal: Cell): number {
  const turns = field[cell.index] ?? Infinity;
  return turns === Infinity ? NO_WAY + distance(cell.hex, goal.hex) : turns;
}

export const turnsBetween = (state: PublicState, type: UnitType, from: Cell, to: Cell): number =>
  turnsLeftFrom(turnsTo(state, type, to), from, to);

/** An enemy in the way may yet move or be destroyed, so its hex counts as this long a wait and not as a wall. */
const BLOCKED_TURNS = 4;

/** As `turnsTo`, but around the enemy ground units and closed complexes of this moment. */
export function turnsAround(state: PublicState, unit: UnitRef, goal: Cell): TravelTimes {
  if (flies(state, unit.type)) return turnsTo(state, unit.type, goal);
  const blockers = [...state.units.filter(({ type }) => !flies(state, type)), ...state.complexes];
  const blocked = new Set(blockers.filter(({ side }) => side !== unit.side).map(({ hex }) => hex));
  const ticks = stepTicks(state, unit.type);
  const cost: StepCost = (from, link) =>
    ticks(from, link) + (link.to !== goal && blocked.has(link.to.hex) ? BLOCKED_TURNS * TICKS : 0);
  return inTurns(costsTo(gridOf(state.scenario.map), [goal], cost));
}
