import { known } from '../../../../core/known.ts';
import { isRefusal, refuse, type Refusal } from '../../../../core/result.ts';
import { SIDE_NAMES, type Side } from '../../../../core/sides.ts';
import { count } from '../../../../core/text.ts';
import { distance, type Hex } from '../../../../hex/coords.ts';
import { gridOf, type Cell } from '../../../../hex/grid.ts';
import { complexAt, findUnit, homeOf, unitRef } from '../lookup.ts';
import { checkEnter, checkStop } from '../movement/stacking.ts';
import type { UnitRef } from '../pieces.ts';
import { emit, type OrderRule, type Resolution } from '../resolution.ts';
import type { PublicState } from '../state.ts';
import { onMap } from '../terrain.ts';
import { edgeOf, isNearEdge } from './edge.ts';

function isInZone(state: PublicState, side: Side, cell: Cell): boolean {
  const { scenario } = state;
  return scenario.neutral
    ? distance(cell.hex, homeOf(state, side).hex) <= scenario.ruleset.setup.deployRadius
    : isNearEdge(scenario, edgeOf(state, side), cell);
}

function checkRoom(state: PublicState, unit: UnitRef, hex: Hex): Refusal | null {
  if (complexAt(state, hex)) return refuse('has-complex', '3.7', 'No BOPPER starts in a complex.');
  return checkEnter(state, unit, hex) ?? checkStop(state, unit, hex);
}

/** 3.7 */
export function deploymentHexes(state: PublicState, unit: UnitRef): Hex[] {
  return gridOf(state.scenario.map)
    .cells.filter((cell) => isInZone(state, unit.side, cell) && !checkRoom(state, unit, cell.hex))
    .map((cell) => cell.hex);
}

export const reserveOf = (state: PublicState, side: Side): UnitRef[] =>
  state.reserve.filter((unit) => unit.side === side);

const findRecruit = (state: PublicState, id: string): UnitRef | undefined =>
  state.reserve.find((unit) => unit.id === id) ?? findUnit(state, id);

export function checkDeploymentDone(state: PublicState): Refusal | null {
  const waiting = reserveOf(state, state.side);
  if (waiting.every((unit) => deploymentHexes(state, unit).length === 0)) return null;
  return refuse('undeployed', '3.7', `You still have ${count(waiting.length, 'BOPPER')} to place.`);
}

/** A custom scenario can leave no room for a force. Those left over start inside, so the game goes on. */
export function deployLeftovers(resolution: Resolution): void {
  const { state } = resolution;
  for (const unit of reserveOf(state, state.side)) {
    emit(resolution, { type: 'Deployed', unit, hex: homeOf(state, state.side).hex });
  }
}

export const deploy: OrderRule<'deploy'> = {
  phases: ['deploy'],
  rule: '3.7',
  check(state, order) {
    const { side, scenario } = state;
    const unit = findRecruit(state, order.unit);
    if (unit?.side !== side)
      return refuse('no-unit', '3.7', `${SIDE_NAMES[side]} has no BOPPER ${order.unit}.`);
    const cell = onMap(state, order.hex);
    if (isRefusal(cell)) return cell;
    if (isInZone(state, side, cell)) return checkRoom(state, unit, order.hex);
    const { deployRadius, edgeRows } = scenario.ruleset.setup;
    const zone = scenario.neutral
      ? `within ${count(deployRadius, 'hex', 'hexes')} of your BCPC`
      : `in the ${edgeRows} rows nearest the ${edgeOf(state, side)} edge`;
    return refuse('outside-zone', '3.7', `Your BOPPERs start ${zone}.`);
  },
  resolve(resolution, { unit, hex }) {
    emit(resolution, {
      type: 'Deployed',
      unit: unitRef(known(findRecruit(resolution.state, unit), `BOPPER ${unit}`)),
      hex,
    });
  },
};
