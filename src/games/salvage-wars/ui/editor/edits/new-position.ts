import { SIDES } from '../../../../../core/sides.ts';
import { gridOf } from '../../../../../hex/grid.ts';
import { finishSetup } from '../../../ai/setup/finish-setup.ts';
import { newGame } from '../../../rules/new-game.ts';
import type { PreparedPosition } from '../../../rules/prepared/format.ts';
import { positionOf } from '../../../rules/prepared/position-of.ts';
import type { Scenario } from '../../../rules/scenario.ts';
import { bcpcHexes } from '../../../rules/setup/complexes.ts';
import { freshTurn } from './position-edits.ts';

/** The two BCPCs, each with its side's RPs, and nothing else. */
export function barePosition(scenario: Scenario): PreparedPosition {
  const first = scenario.first ?? 'rust';
  const complexes = SIDES.flatMap((side) => {
    const north = side === (scenario.north ?? 'rust');
    const legal = bcpcHexes(scenario, north ? 'north' : 'south');
    const hex = legal[legal.length >> 1] ?? gridOf(scenario.map).cells.at(north ? 0 : -1)?.hex;
    const { bcpc: grade, rp } = scenario.sides[side];
    return hex ? [{ side, grade, hex, rp }] : [];
  });
  return { turn: 1, first, side: first, phase: 'control', complexes, units: [] };
}

/** The first turn after a sensible set-up for both sides. The scenario must have passed its checks. */
export function readyPosition(scenario: Scenario, seed: number): PreparedPosition | null {
  const state = newGame({ ...scenario, position: null }, seed);
  if (!finishSetup(state).ok) return null;
  const position = positionOf(state);
  return position && freshTurn({ ...position, phase: 'control' });
}
