import { SIDE_NAMES, SIDES, type Side } from '../../../../core/sides.ts';
import { listOf } from '../../../../core/text.ts';
import type { Findings } from '../../../../files/findings.ts';
import { cellAt } from '../../../../hex/grid.ts';
import { terrainTicks } from '../../rules/movement/cost.ts';
import { TICKS_PER_MP, type Arrival } from '../../rules/pieces.ts';
import { arrivalHexes, arrivalText, placeHexes } from '../../rules/regions.ts';
import { UNIT_TYPES, type UnitType } from '../../rules/ruleset.ts';
import type { Group, Scenario } from '../../rules/scenario.ts';
import { checkForce, choosingGroups, mostOf, type Force } from '../../rules/setup/force.ts';

/** Every hex of the map is measured against each of these, for each Helltank that is placed. */
export const MOST_DEPOT_HEXES = 30;

/** Units of these types must have somewhere to start or to enter. */
export function checkArrival(
  report: Findings,
  scenario: Scenario,
  place: Pick<Arrival, 'edge' | 'region' | 'near'>,
  types: readonly UnitType[],
): void {
  const { map, ruleset, lastTurn } = scenario;
  const arrival = { ...place, turn: 0, early: false };
  const cells = arrivalHexes(map, arrival).map((hex) => cellAt(map, hex));
  const where = arrivalText(map, arrival);
  if (cells.length === 0) return report.error([], `This map has no hex ${where}.`);
  const barred = types.flatMap((type) => {
    const { name, mobility, sma } = ruleset.units[type];
    const most = arrival.edge ? sma * TICKS_PER_MP : Number.MAX_VALUE;
    return cells.some((cell) => terrainTicks(scenario, mobility, cell) <= most) ? [] : [name];
  });
  if (barred.length === 0) return;
  const message = `No hex ${where} is open to the ${listOf(barred, 'or')}.`;
  // A unit that waits for ever keeps its side in the game.
  if (lastTurn === null && arrival.edge)
    report.error([], `${message} With no last turn, the game might never end.`);
  else report.warn([], message);
}

function checkGroup(report: Findings, scenario: Scenario, side: Side, group: Group): void {
  const { turn, earlyOn, edges, region } = group;
  const types = UNIT_TYPES.filter((type) => mostOf(scenario, side, type) > 0);
  if (turn > 0 && edges.length === 0)
    report.fault(['edges'], `A group that enters on turn ${turn} needs an edge to enter by.`);
  if (turn === 0 && earlyOn !== null)
    report.error(['earlyOn'], 'A group that starts on the map cannot come early.');
  if (turn > (scenario.lastTurn ?? Infinity) && earlyOn === null)
    report.warn(['turn'], 'This group would enter after the last turn.');
  for (const edge of turn > 0 ? edges : [null])
    checkArrival(report.at('region'), scenario, { edge, region, near: null }, types);
}

/** Tries the smallest forces. What a side must buy comes out of its first budget. */
function checkCanBuy(report: Findings, scenario: Scenario, side: Side): void {
  const setup = scenario.sides[side];
  const edges = choosingGroups(setup).flatMap((group) => group.edges.slice(0, 1));
  const required = UNIT_TYPES.flatMap((type) =>
    Array.from({ length: setup.least[type] ?? 0 }, () => ({ type })),
  );
  const singles = setup.groups.flatMap((_, group) => UNIT_TYPES.map((type) => [{ type, group }]));
  const tries: Force['units'][] = required.length > 0 ? [required] : [[], ...singles];
  const refusals = tries.map((units) => checkForce(scenario, side, { units, edges }));
  if (refusals.includes(null)) return;
  const name = SIDE_NAMES[side];
  if (required.length > 0) report.fault(['least'], `${name} cannot buy what it must. ${refusals[0]?.reason}`);
  else if (setup.groups.length > 0)
    report.fault(
      ['groups'],
      `${name} can buy no unit in Period ${scenario.period}, with its budget and limits.`,
    );
  else
    report.fault(
      ['groups'],
      `${name} has no force. Give it a group with a budget, or give the scenario a position.`,
    );
}

function checkDepot(report: Findings, scenario: Scenario, side: Side): void {
  const { map, ruleset } = scenario;
  const { depot } = scenario.sides[side];
  const hexes = depot ? placeHexes(map, depot.place) : [];
  if (!depot || hexes.length === 0) return;
  if (!report.fits(['place'], hexes.length, MOST_DEPOT_HEXES, 'hexes in the depot’s place')) return;
  checkArrival(
    report.at('place'),
    scenario,
    { edge: null, region: 'anywhere', near: { hexes, radius: depot.radius } },
    ['helltank'],
  );
  if (ruleset.depot.damage.some((damage) => damage >= ruleset.helltank.destroyedAt))
    report.error([], 'The depot’s table can give a Helltank enough damage to destroy it.');
}

/** For a scenario that starts with buying. */
export function checkSetup(report: Findings, scenario: Scenario): void {
  const { sides, victory, lastTurn, period } = scenario;
  for (const side of SIDES) {
    const own = report.at('sides', side);
    const { groups } = sides[side];
    const sound = own.survives(() =>
      groups.forEach((group, n) => checkGroup(own.at('groups', n), scenario, side, group)),
    );
    if (groups.filter(({ earlyOn }) => earlyOn !== null).length > 1)
      own.error(['groups'], `Only one of ${SIDE_NAMES[side]}’s groups can be rolled for.`);
    checkDepot(own.at('depot'), scenario, side);
    if (sound) checkCanBuy(own, scenario, side);
    if (scenario.recon && !groups.some(({ edges }) => edges.length > 0))
      report.warn(['recon'], `${SIDE_NAMES[side]} enters by no edge, so it can make no recon.`);
  }
  if (
    victory.kind === 'breakthrough' &&
    !sides[victory.side].depot &&
    mostOf(scenario, victory.side, 'helltank') === 0
  )
    report.error(
      ['victory'],
      `${SIDE_NAMES[victory.side]} needs a Helltank to break through, and can have none in Period ${period}.`,
    );
  if (lastTurn === null && victory.kind !== 'breakthrough')
    report.warn(['lastTurn'], 'With no last turn, the game ends only when a side has no unit left.');
}
