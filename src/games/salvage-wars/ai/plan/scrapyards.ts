import { best, ranked } from '../../../../core/best.ts';
import { enemyOf } from '../../../../core/sides.ts';
import { sum } from '../../../../core/sum.ts';
import { distance } from '../../../../hex/coords.ts';
import { cellAt, type Cell } from '../../../../hex/grid.ts';
import { complexAt, specOf } from '../../rules/lookup.ts';
import type { Unit } from '../../rules/pieces.ts';
import { occupierOf, scrapyardsOf } from '../../rules/scrapyards.ts';
import { marchTurns, turnsFor } from '../judge/estimates.ts';
import type { Outlook } from '../judge/outlook.ts';
import { NO_WAY } from '../travel.ts';

/** Each RP that a unit costs counts as this share of a turn's march against making it a garrison. */
const THRIFT = 0.08;

/** The scrapyards that a ground unit of ours could stand in, and that can still pay. */
function openScrapyards({ state, side, turnsLeft, style }: Outlook): Cell[] {
  const { hexes, rp } = scrapyardsOf(state.scenario);
  if (rp === 0 || turnsLeft === 0 || style.scrapyard === 0) return [];
  return hexes
    .filter((hex) => (complexAt(state, hex) ?? { side }).side === side)
    .map((hex) => cellAt(state.scenario.map, hex));
}

/** Where the army should be: at the nearest scrapyard that the enemy holds, or else in the midst of them all. */
export function scrapyardToContest(outlook: Outlook, troops: readonly Unit[]): Cell | undefined {
  const { state, side } = outlook;
  const cells = openScrapyards(outlook).filter((cell) => marchTurns(state, troops, cell) < NO_WAY);
  const lost = cells.filter(({ hex }) => occupierOf(state, hex) === enemyOf(side));
  return (
    best(lost, (cell) => -marchTurns(state, troops, cell)) ??
    best(cells, (cell) => -sum(cells, (other) => distance(cell.hex, other.hex)))
  );
}

/** A unit for each scrapyard that the enemy does not hold: the one that is there, or a near and cheap one. */
export function garrisonsFor(outlook: Outlook, troops: readonly Unit[]): Map<Unit, Cell> {
  const { state, side, turnsLeft } = outlook;
  const pairs = openScrapyards(outlook)
    .filter(({ hex }) => occupierOf(state, hex) !== enemyOf(side))
    .flatMap((cell) => troops.map((unit) => ({ unit, cell, turns: turnsFor(state, unit, cell) })))
    .filter(({ turns }) => turns < Math.min(NO_WAY, turnsLeft + 0.5));
  const garrisons = new Map<Unit, Cell>();
  const manned = new Set<Cell>();
  for (const { unit, cell } of ranked(
    pairs,
    (pair) => -pair.turns - THRIFT * specOf(state, pair.unit.type).cost,
  )) {
    if (garrisons.has(unit) || manned.has(cell)) continue;
    garrisons.set(unit, cell);
    manned.add(cell);
  }
  return garrisons;
}
