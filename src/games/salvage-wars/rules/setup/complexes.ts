import { nextDraw } from '../../../../core/dice.ts';
import { isRefusal, refuse } from '../../../../core/result.ts';
import { enemyOf } from '../../../../core/sides.ts';
import { DIRECTIONS, distance, type Hex } from '../../../../hex/coords.ts';
import { gridOf, type Cell } from '../../../../hex/grid.ts';
import { isFlatClear } from '../../../../hex/terrain.ts';
import { complexAt, homeOf } from '../lookup.ts';
import { NO_MISSILES, type Edge } from '../pieces.ts';
import { beginPhase, emit, passTo, type OrderRule } from '../resolution.ts';
import type { Scenario } from '../scenario.ts';
import type { PublicState } from '../state.ts';
import { onMap } from '../terrain.ts';
import { edgeOf, isNearEdge } from './edge.ts';
import { forceCost } from './purchase.ts';

const isOpenGround = (cell: Cell): boolean =>
  isFlatClear(cell) &&
  cell.links.length === DIRECTIONS.length &&
  cell.links.every(({ to }) => isFlatClear(to));

/** 3.5: where an edge's BCPC may stand on an empty map. */
export function bcpcHexes(scenario: Scenario, edge: Edge): Hex[] {
  return gridOf(scenario.map)
    .cells.filter((cell) => isNearEdge(scenario, edge, cell) && isOpenGround(cell))
    .map((cell) => cell.hex);
}

/** 3.6: the hexes from which the Neutral complex's is drawn. */
export function neutralHexes(state: PublicState): Hex[] {
  const [rust, cobalt] = [homeOf(state, 'rust').hex, homeOf(state, 'cobalt').hex];
  const least = (hexes: Hex[], measure: (hex: Hex) => number): Hex[] => {
    const best = Math.min(...hexes.map(measure));
    return hexes.filter((hex) => measure(hex) === best);
  };
  const free = gridOf(state.scenario.map)
    .cells.map((cell) => cell.hex)
    .filter((hex) => !state.sites[hex] && !complexAt(state, hex));
  const fairest = least(free, (hex) => Math.abs(distance(hex, rust) - distance(hex, cobalt)));
  return least(fairest, (hex) => distance(hex, rust) + distance(hex, cobalt));
}

export const placeBcpc: OrderRule<'placeBcpc'> = {
  phases: ['bcpc'],
  rule: '3.5',
  check(state, { hex }) {
    const cell = onMap(state, hex);
    if (isRefusal(cell)) return cell;
    const edge = edgeOf(state, state.side);
    if (!isNearEdge(state.scenario, edge, cell)) {
      const { edgeRows } = state.scenario.ruleset.setup;
      return refuse(
        'far-from-edge',
        '3.5',
        `Your BCPC must stand in the ${edgeRows} rows nearest the ${edge} edge.`,
      );
    }
    if (complexAt(state, hex)) return refuse('has-complex', '3.5', `Hex ${hex} already has a complex.`);
    if (isOpenGround(cell)) return null;
    return refuse('not-open', '3.5', 'A BCPC needs a flat, clear hex with six flat, clear hexes around it.');
  },
  resolve(resolution, { hex }) {
    const { state } = resolution;
    const { side, scenario } = state;
    const force = state.forces[side] ?? { units: [] };
    const { bcpc: grade, rp } = scenario.sides[side];
    const missiles = force.missiles ?? NO_MISSILES;
    emit(resolution, { type: 'BcpcPlaced', side, grade, hex, rp: rp - forceCost(state, force), missiles });
    passTo(resolution, enemyOf(side));
    if (side === state.first) return;
    if (scenario.neutral)
      emit(resolution, { type: 'NeutralPlaced', hex: nextDraw(state, neutralHexes(state)) });
    beginPhase(resolution, 'deploy');
  },
};
