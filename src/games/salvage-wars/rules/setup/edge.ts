import { enemyOf, type Side } from '../../../../core/sides.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { gridOf, type Cell } from '../../../../hex/grid.ts';
import type { Edge } from '../pieces.ts';
import { beginPhase, emit, passTo, type OrderRule, type Resolution } from '../resolution.ts';
import type { Scenario } from '../scenario.ts';
import type { PublicState } from '../state.ts';
import { rollOff } from './roll-off.ts';

export const edgeOf = (state: PublicState, side: Side): Edge => (state.north === side ? 'north' : 'south');

/** 3.5: the rows nearest an edge. */
export function isNearEdge({ map, ruleset }: Scenario, edge: Edge, cell: Cell): boolean {
  const { northRow, southRow } = gridOf(map);
  return (edge === 'north' ? cell.row - northRow : southRow - cell.row) < ruleset.setup.edgeRows;
}

export const edgeHexes = (scenario: Scenario, edge: Edge): Hex[] =>
  gridOf(scenario.map).cells.flatMap((cell) => (isNearEdge(scenario, edge, cell) ? [cell.hex] : []));

/** 3.3, less whatever the scenario fixes (9.4). */
export function beginEdge(resolution: Resolution): void {
  passTo(resolution, resolution.state.first ?? rollOff(resolution, 'first'));
  beginPhase(resolution, resolution.state.north === null ? 'edge' : 'purchase');
}

export const chooseEdge: OrderRule<'chooseEdge'> = {
  phases: ['edge'],
  rule: '3.3',
  check: () => null,
  resolve(resolution, { edge }) {
    const { side } = resolution.state;
    emit(resolution, { type: 'EdgeChosen', side, north: edge === 'north' ? side : enemyOf(side) });
    beginPhase(resolution, 'purchase');
  },
};
