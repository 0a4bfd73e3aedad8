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
import type { Table } from '../../rules/state.ts';
import { turnsBetween } from '../travel.ts';

export const chitYield = (table: Table, grade: Grade): number =>
  expectedYield(table.scenario.ruleset, { kind: 'chit', id: '', grade });

/** What a site is worth to a BCPC: a rich one lasts longer as well as paying more, and a near one pays more often. */
function siteWorth(table: Table, hex: Hex, rp: number, home: Cell): number {
  const oneWay = turnsBetween(table, 'SB', home, cellAt(table.scenario.map, hex));
  return (rp / (2 * oneWay + 1)) ** 2;
}

/** The places open to an edge's BCPC, each with the worth of the sites around it. */
function homesOn(table: Table, edge: Edge): { cell: Cell; worth: number }[] {
  const { scenario } = table;
  const sites = Object.entries(table.sites).map(([hex, grade]) => ({ hex, rp: chitYield(table, grade) }));
  return bcpcHexes(scenario, edge)
    .filter((hex) => !complexAt(table, hex))
    .map((home) => cellAt(scenario.map, home))
    .map((cell) => ({ cell, worth: sum(sites, ({ hex, rp }) => siteWorth(table, hex, rp, cell)) }));
}

/** With no edges yet either may be ours, so the safe place keeps them even. With fixed edges it favours ours. */
export function chooseChitHex(table: Table): Hex | undefined {
  const rp = chitYield(table, table.drawn ?? 'D');
  const homes = { north: homesOn(table, 'north'), south: homesOn(table, 'south') };
  const richest = (edge: Edge, hex: Hex): number =>
    Math.max(0, ...homes[edge].map(({ cell, worth }) => worth + siteWorth(table, hex, rp, cell)));
  return best(chitHexes(table), (hex) => {
    const [north, south] = [richest('north', hex), richest('south', hex)];
    if (table.north === null) return north + south - 4 * Math.abs(north - south);
    return table.north === table.side ? north - south : south - north;
  });
}

export const chooseEdge = (table: Table): Edge =>
  best(EDGES, (edge) => Math.max(0, ...homesOn(table, edge).map(({ worth }) => worth))) ?? 'north';

/** Each hex farther from the enemy is worth this share of a BCPC's salvage, for the warning that it gives. */
export const USUAL_DEPTH = 0.05;

export function chooseBcpcHex(table: Table, depth: number): Hex | undefined {
  const enemy = enemyOf(table.side);
  const threat =
    findComplex(table, homeId(enemy)) ??
    best(homesOn(table, edgeOf(table, enemy)), ({ worth }) => worth)?.cell;
  const away = (cell: Cell): number => (threat ? distance(cell.hex, threat.hex) : 0);
  return best(
    homesOn(table, edgeOf(table, table.side)),
    ({ cell, worth }) => (worth + 0.01) * (1 + depth) ** away(cell),
  )?.cell.hex;
}
