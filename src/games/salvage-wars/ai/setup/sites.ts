import { best } from '../../../../core/best.ts';
import { enemyOf } from '../../../../core/sides.ts';
import { sum } from '../../../../core/sum.ts';
import { distance, type Hex } from '../../../../hex/coords.ts';
import { cellAt, type Cell } from '../../../../hex/grid.ts';
import { expectedYield } from '../../rules/factory/costs.ts';
import { complexAt, findComplex } from '../../rules/lookup.ts';
import { EDGES, homeId, type Edge, type Grade } from '../../rules/pieces.ts';
import { chitHexes } from '../../rules/setup/chits.ts';
import { bcpcHexes } from '../../rules/setup/complexes.ts';
import { edgeOf } from '../../rules/setup/edge.ts';
import type { PublicState } from '../../rules/state.ts';
import { turnsBetween } from '../travel.ts';

export const chitYield = (state: PublicState, grade: Grade): number =>
  expectedYield(state.scenario.ruleset, { kind: 'chit', id: '', grade });

/** What a site is worth to a BCPC: a rich one lasts longer as well as paying more, and a near one pays more often. */
function siteWorth(state: PublicState, hex: Hex, rp: number, home: Cell): number {
  const oneWay = turnsBetween(state, 'SB', home, cellAt(state.scenario.map, hex));
  return (rp / (2 * oneWay + 1)) ** 2;
}

/** The places open to an edge's BCPC, each with the worth of the sites around it. */
function homesOn(state: PublicState, edge: Edge): { cell: Cell; worth: number }[] {
  const { scenario } = state;
  const sites = Object.entries(state.sites).map(([hex, grade]) => ({ hex, rp: chitYield(state, grade) }));
  return bcpcHexes(scenario, edge)
    .filter((hex) => !complexAt(state, hex))
    .map((home) => cellAt(scenario.map, home))
    .map((cell) => ({ cell, worth: sum(sites, ({ hex, rp }) => siteWorth(state, hex, rp, cell)) }));
}

/** With no edges yet either may be ours, so the safe place keeps them even. With fixed edges it favours ours. */
export function chooseChitHex(state: PublicState): Hex | undefined {
  const rp = chitYield(state, state.drawn ?? 'D');
  const homes = { north: homesOn(state, 'north'), south: homesOn(state, 'south') };
  const richest = (edge: Edge, hex: Hex): number =>
    Math.max(0, ...homes[edge].map(({ cell, worth }) => worth + siteWorth(state, hex, rp, cell)));
  return best(chitHexes(state), (hex) => {
    const [north, south] = [richest('north', hex), richest('south', hex)];
    if (state.north === null) return north + south - 4 * Math.abs(north - south);
    return state.north === state.side ? north - south : south - north;
  });
}

export const chooseEdge = (state: PublicState): Edge =>
  best(EDGES, (edge) => Math.max(0, ...homesOn(state, edge).map(({ worth }) => worth))) ?? 'north';

/** Each hex farther from the enemy is worth this share of a BCPC's salvage, for the warning that it gives. */
export const USUAL_DEPTH = 0.05;

export function chooseBcpcHex(state: PublicState, depth: number): Hex | undefined {
  const enemy = enemyOf(state.side);
  const threat =
    findComplex(state, homeId(enemy)) ??
    best(homesOn(state, edgeOf(state, enemy)), ({ worth }) => worth)?.cell;
  const away = (cell: Cell): number => (threat ? distance(cell.hex, threat.hex) : 0);
  return best(
    homesOn(state, edgeOf(state, state.side)),
    ({ cell, worth }) => (worth + 0.01) * (1 + depth) ** away(cell),
  )?.cell.hex;
}
