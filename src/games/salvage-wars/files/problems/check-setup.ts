import { SIDE_NAMES, SIDES } from '../../../../core/sides.ts';
import { sum } from '../../../../core/sum.ts';
import { count } from '../../../../core/text.ts';
import { checkOnMap } from '../../../../files/check-map.ts';
import { repeats, someOf, type Findings } from '../../../../files/findings.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { cellAt, gridOf } from '../../../../hex/grid.ts';
import type { HexMap } from '../../../../hex/map.ts';
import { costsFrom } from '../../../../hex/search.ts';
import { isRuins } from '../../../../hex/terrain.ts';
import { GRADES, type Edge } from '../../rules/pieces.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { bcpcHexes } from '../../rules/setup/complexes.ts';
import { isNearEdge } from '../../rules/setup/edge.ts';

/** The hexes of `starts` from which cliffs or gaps keep a ground unit from reaching any of `goals`. */
export function walledOff(map: HexMap, starts: readonly Hex[], goals: readonly Hex[]): Hex[] {
  const cells = goals.map((hex) => cellAt(map, hex));
  const costs = costsFrom(gridOf(map), cells, (_from, link) => (link.cliff ? Infinity : 1));
  return starts.filter((hex) => costs[cellAt(map, hex).index] === Infinity);
}

function checkChits(report: Findings, { map, chits, firstSites }: Scenario): void {
  const grid = gridOf(map);
  const total = sum(GRADES, (grade) => chits[grade]);
  const ruins = grid.cells.filter(isRuins).map((cell) => cell.hex);
  if (ruins.length < total) {
    const found = `The map has ${count(ruins.length, 'ruins hex', 'ruins hexes')} for ${count(total, 'chit')}`;
    report.warn(['chits'], `${found}, so ${total - ruins.length} will stay out of play.`, ruins);
  }
  if (!checkOnMap(report, grid, ['firstSites'], firstSites, 'First sites')) return;
  const bare = firstSites.filter((hex) => !isRuins(cellAt(map, hex)));
  if (bare.length > 0)
    report.error(['firstSites'], `A first site must be ruins, unlike ${someOf(bare)}.`, bare);
  const twice = repeats(firstSites);
  if (twice.length > 0) report.error(['firstSites'], `The first sites list ${someOf(twice)} twice.`, twice);
  if (total > 0 && firstSites.length > total)
    report.warn(['firstSites'], `There are more first sites than the ${count(total, 'chit')}.`, firstSites);
}

function checkEdge(report: Findings, scenario: Scenario, edge: Edge, own: Hex[], theirs: Hex[]): void {
  const { map, first, north, ruleset } = scenario;
  const placesFirst = first !== null && north !== null && (first === north) === (edge === 'north');
  const [only] = own;
  if (only === undefined) {
    const rows = gridOf(map).cells.filter((cell) => isNearEdge(scenario, edge, cell));
    report.fault(
      ['map'],
      `The ${edge} side has no legal BCPC hex. It needs a flat, clear hex, with six more around it, in the ${count(ruleset.setup.edgeRows, 'row')} nearest its edge.`,
      rows.map((cell) => cell.hex),
    );
  } else if (own.length === 1 && theirs.includes(only) && !placesFirst) {
    report.fault(
      ['map'],
      `The ${edge} side’s only legal BCPC hex is ${only}, and the other side could take it first.`,
      own,
    );
  } else if (theirs.length > 0) {
    const cut = walledOff(map, own, theirs);
    if (cut.length === 0) return;
    const who =
      cut.length === own.length ? `The ${edge} side is` : `A ${edge} BCPC in ${someOf(cut)} would be`;
    report.warn(['map'], `${who} walled off: no ground unit can cross to the other side.`, cut);
  }
}

function checkBudgets(report: Findings, { sides, ruleset }: Scenario): void {
  for (const side of SIDES) {
    const { rp, allowance, types } = sides[side];
    const path = ['sides', side, 'allowance'];
    if (allowance > rp)
      report.warn(path, `${SIDE_NAMES[side]}’s allowance is more than its ${count(rp, 'RP')}.`);
    if (!types.some((type) => ruleset.units[type].cost <= Math.min(rp, allowance)))
      report.warn(path, `${SIDE_NAMES[side]} cannot buy a single BOPPER to start with.`);
  }
}

/** Chapter 3, for a scenario with no prepared position. */
export function checkSetup(report: Findings, scenario: Scenario): void {
  const [north, south] = [bcpcHexes(scenario, 'north'), bcpcHexes(scenario, 'south')];
  checkEdge(report, scenario, 'north', north, south);
  checkEdge(report, scenario, 'south', south, north);
  checkChits(report, scenario);
  checkBudgets(report, scenario);
}
