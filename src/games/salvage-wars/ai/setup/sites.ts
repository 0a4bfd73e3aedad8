import { best } from '../../../../core/best.ts';
import { enemyOf, type Side } from '../../../../core/sides.ts';
import { sum } from '../../../../core/sum.ts';
import { distance, type Hex } from '../../../../hex/coords.ts';
import { cellAt, type Cell } from '../../../../hex/grid.ts';
import { expectedYield } from '../../rules/factory/costs.ts';
import { complexAt, findComplex, flies, specOf } from '../../rules/lookup.ts';
import { EDGES, homeId, type Edge, type Grade } from '../../rules/pieces.ts';
import { scrapyardsOf } from '../../rules/scrapyards.ts';
import { chitHexes } from '../../rules/setup/chits.ts';
import { bcpcHexes } from '../../rules/setup/complexes.ts';
import { reserveOf } from '../../rules/setup/deployment.ts';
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

/** What a player would give for the place of its BCPC, as shares of the salvage around it. */
export interface Siting {
  /** For each hex farther from the enemy, and the warning that it gives. */
  readonly depth: number;
  /** As much more again, if the enemy has twice its troops. */
  readonly dread: number;
  /** As `dread`, against an enemy that bought no SB and so can only mean to fight. */
  readonly rushDread: number;
  /** For each turn of a JB's march nearer to the scrapyards. */
  readonly closeness: number;
}

export const USUAL_SITING: Siting = { depth: 0.05, dread: 0.4, rushDread: 0.4, closeness: 0.6 };

/** A scrapyard more turns away than this is as good as out of reach. */
const FAR = 20;

export function chooseBcpcHex(state: PublicState, siting: Siting): Hex | undefined {
  const { depth, dread, rushDread, closeness } = siting;
  const enemy = enemyOf(state.side);
  const threat =
    findComplex(state, homeId(enemy)) ??
    best(homesOn(state, edgeOf(state, enemy)), ({ worth }) => worth)?.cell;
  // Both forces are known by now, and the more troops the enemy has, the likelier it is to rush.
  const troops = (side: Side): number =>
    sum(reserveOf(state, side), ({ type }) =>
      flies(state, type) || specOf(state, type).attacks === 'never' ? 0 : specOf(state, type).strength,
    );
  const outnumbered = Math.min(1, Math.max(0, troops(enemy) / Math.max(1, troops(state.side)) - 1));
  const salvages = reserveOf(state, enemy).some(({ type }) => type === 'SB');
  const perHex = 1 + depth + (salvages ? dread : rushDread) * outnumbered;
  const away = (cell: Cell): number => (threat ? distance(cell.hex, threat.hex) : 0);
  const scrapyards = scrapyardsOf(state.scenario).hexes.map((hex) => cellAt(state.scenario.map, hex));
  const march = (cell: Cell): number =>
    sum(scrapyards, (goal) => Math.min(FAR, turnsBetween(state, 'JB', cell, goal)) / scrapyards.length);
  return best(
    homesOn(state, edgeOf(state, state.side)),
    ({ cell, worth }) => ((worth + 0.01) * perHex ** away(cell)) / (1 + closeness) ** march(cell),
  )?.cell.hex;
}
