import { known } from '../../../../core/known.ts';
import { isRefusal, refuse, type Refusal } from '../../../../core/result.ts';
import { SIDE_NAMES, type Side } from '../../../../core/sides.ts';
import { count } from '../../../../core/text.ts';
import { distance, type Hex } from '../../../../hex/coords.ts';
import { gridOf, type Cell } from '../../../../hex/grid.ts';
import { complexAt, findUnit, homeOf, recruitOf } from '../lookup.ts';
import { checkEnter, checkStop } from '../movement/stacking.ts';
import type { Recruit } from '../pieces.ts';
import { emit, type OrderRule, type Play } from '../play.ts';
import type { Table } from '../state.ts';
import { onMap } from '../terrain.ts';
import { edgeOf, isNearEdge } from './edge.ts';

function isInZone(table: Table, side: Side, cell: Cell): boolean {
  const { scenario } = table;
  return scenario.neutral
    ? distance(cell.hex, homeOf(table, side).hex) <= scenario.ruleset.setup.deployRadius
    : isNearEdge(scenario, edgeOf(table, side), cell);
}

function checkRoom(table: Table, unit: Recruit, hex: Hex): Refusal | null {
  if (complexAt(table, hex)) return refuse('has-complex', '3.7', 'No BOPPER starts in a complex.');
  return checkEnter(table, unit, hex) ?? checkStop(table, unit, hex);
}

/** 3.7 */
export function deploymentHexes(table: Table, unit: Recruit): Hex[] {
  return gridOf(table.scenario.map)
    .cells.filter((cell) => isInZone(table, unit.side, cell) && !checkRoom(table, unit, cell.hex))
    .map((cell) => cell.hex);
}

export const reserveOf = (table: Table, side: Side): Recruit[] =>
  table.reserve.filter((unit) => unit.side === side);

const findRecruit = (table: Table, id: string): Recruit | undefined =>
  table.reserve.find((unit) => unit.id === id) ?? findUnit(table, id);

export function checkDeploymentDone(table: Table): Refusal | null {
  const waiting = reserveOf(table, table.side);
  if (waiting.every((unit) => deploymentHexes(table, unit).length === 0)) return null;
  return refuse('undeployed', '3.7', `You still have ${count(waiting.length, 'BOPPER')} to place.`);
}

/** A custom scenario can leave no room for a force. Those left over start inside, so the game goes on. */
export function deployLeftovers(play: Play): void {
  const { state } = play;
  for (const unit of reserveOf(state, state.side)) {
    emit(play, { type: 'Deployed', unit, hex: homeOf(state, state.side).hex });
  }
}

export const deploy: OrderRule<'deploy'> = {
  phases: ['deploy'],
  rule: '3.7',
  check(position, order) {
    const { side, scenario } = position;
    const unit = findRecruit(position, order.unit);
    if (unit?.side !== side)
      return refuse('no-unit', '3.7', `${SIDE_NAMES[side]} has no BOPPER ${order.unit}.`);
    const cell = onMap(position, order.hex);
    if (isRefusal(cell)) return cell;
    if (isInZone(position, side, cell)) return checkRoom(position, unit, order.hex);
    const { deployRadius, edgeRows } = scenario.ruleset.setup;
    const zone = scenario.neutral
      ? `within ${count(deployRadius, 'hex', 'hexes')} of your BCPC`
      : `in the ${edgeRows} rows nearest the ${edgeOf(position, side)} edge`;
    return refuse('outside-zone', '3.7', `Your BOPPERs start ${zone}.`);
  },
  resolve(play, { unit, hex }) {
    emit(play, {
      type: 'Deployed',
      unit: recruitOf(known(findRecruit(play.state, unit), `BOPPER ${unit}`)),
      hex,
    });
  },
};
