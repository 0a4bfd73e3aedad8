import type { Problem } from '../../../../core/formats.ts';
import { SIDE_NAMES, SIDES, type Side } from '../../../../core/sides.ts';
import { count, quoted } from '../../../../core/text.ts';
import { checkMap, checkOnMap } from '../../../../files/check-map.ts';
import { checkRanges } from '../../../../files/check-ranges.ts';
import {
  checkName,
  checkTitle,
  faultsBy,
  problemsBy,
  repeats,
  someOf,
  type Findings,
} from '../../../../files/findings.ts';
import { LIMITS } from '../../../../files/limits.ts';
import { gridOf } from '../../../../hex/grid.ts';
import { BRIKWARS_FIELDS } from '../../content/fields.ts';
import { armyProblemsOf, modelsIn } from '../../rules/design/army-stats.ts';
import { entriesOf } from '../../rules/design/army.ts';
import { hexesIn } from '../../rules/design/program.ts';
import { LIMITS as DESIGN_LIMITS } from '../../rules/limits.ts';
import { blankState } from '../../rules/new-game.ts';
import { rosterOf } from '../../rules/roster.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { placesFor } from '../../rules/setup/deployment.ts';
import { checkPosition } from './check-position.ts';

export const MOST_SCENERY = 500;

function checkRuleset(report: Findings, ruleset: Ruleset): void {
  checkTitle(report, ruleset);
  checkRanges(report, BRIKWARS_FIELDS, ruleset, ['ruleset']);
}

function checkSettings(report: Findings, scenario: Scenario): void {
  const { briefing, depth, lastTurn, scenery, position, armies } = scenario;
  checkTitle(report, scenario);
  report.fits(['briefing'], briefing.length, LIMITS.briefing, 'characters in the briefing');
  report.fits(['scenery'], scenery.length, MOST_SCENERY, 'walls and buildings');
  for (const side of SIDES)
    report.fits(
      ['armies', side],
      modelsIn(armies[side]),
      DESIGN_LIMITS.models,
      `models in ${SIDE_NAMES[side]}’s army`,
    );
  checkRanges(report, BRIKWARS_FIELDS, { depth, lastTurn, scenery, position }, []);
}

function checkScenery(report: Findings, { map, scenery }: Scenario): void {
  for (const [n, { name, hexes }] of scenery.entries()) {
    checkName(report, ['scenery', n, 'name'], name);
    checkOnMap(report, gridOf(map), ['scenery', n, 'hexes'], hexes, 'A wall or building');
    if (hexes.length === 0)
      report.fault(['scenery', n, 'hexes'], 'A wall or building needs at least one hex.');
  }
  const shared = repeats(scenery.flatMap(({ hexes }) => hexes));
  if (shared.length > 0) report.fault(['scenery'], `Masonry is listed twice in ${someOf(shared)}.`, shared);
}

/** An army that breaks a rule fights only where the scenario allows it. */
function checkArmy(report: Findings, { armies, ruleset, allowBroken }: Scenario, side: Side): void {
  if (modelsIn(armies[side]) === 0) return report.error([], `${SIDE_NAMES[side]}’s army is empty.`);
  for (const { severity, path, message } of armyProblemsOf(armies[side], ruleset)) {
    const words = `${SIDE_NAMES[side]}’s army: ${message}`;
    if (severity === 'error' && !allowBroken) report.error(path, words);
    else report.warn(path, words);
  }
}

function checkPosts(report: Findings, scenario: Scenario): void {
  const { byHex } = gridOf(scenario.map);
  for (const side of SIDES)
    for (const { entry, path } of entriesOf(scenario.armies[side])) {
      const lines = ('brains' in entry.design ? (entry.design.brains ?? []) : []).flatMap(
        ({ program = [] }) => program,
      );
      const off = lines
        .flatMap(({ when, action }) => hexesIn([...when, action]))
        .filter((hex) => !byHex.has(hex));
      if (off.length > 0)
        report.warn(
          ['armies', side, ...path],
          `The program of ${quoted(entry.design.name)} names ${someOf([...new Set(off)])}, off this table.`,
        );
    }
}

function checkZones(report: Findings, scenario: Scenario): void {
  const { map, depth, fixedEdges, automatic } = scenario;
  if (depth * 2 > map.rows.length)
    return report.error(
      ['depth'],
      `Two zones of ${count(depth, 'row')} do not fit on a table of ${count(map.rows.length, 'row')}.`,
    );
  const start = blankState(scenario, 0);
  const edges = fixedEdges || automatic ? [scenario.north] : SIDES;
  for (const side of SIDES) {
    const pieces = [...rosterOf(scenario).pieces.values()].filter((piece) => piece.side === side);
    // Machines are listed last, and can stand in fewer hexes than troopers.
    const fussiest = pieces.findLast(({ stats }) => stats.kind !== 'building') ?? pieces[0];
    const room = Math.min(
      ...edges.map((north) => (fussiest ? placesFor({ ...start, north }, fussiest.id).length : Infinity)),
    );
    if (room < pieces.length)
      report.error(
        ['depth'],
        `${SIDE_NAMES[side]} has ${count(pieces.length, 'model')}, and room to set up ${room}. Give it more rows.`,
      );
  }
}

function checkScenario(report: Findings, scenario: Scenario): void {
  const sound = report.survives(() => {
    checkSettings(report, scenario);
    checkRuleset(report.at('ruleset'), scenario.ruleset);
    checkMap(report.at('map'), scenario.map);
  });
  if (!sound || !report.survives(() => checkScenery(report, scenario))) return;
  for (const side of SIDES) checkArmy(report.at('armies', side), scenario, side);
  checkPosts(report, scenario);
  if (scenario.position) checkPosition(report.at('position'), scenario, scenario.position);
  else checkZones(report, scenario);
}

/** Errors first. A scenario with no error can always be played to its end. Any well-typed draft will do. */
export const problemsOf = (scenario: Scenario): Problem[] => problemsBy(checkScenario, scenario);

export const rulesetProblems = (ruleset: Ruleset): Problem[] => problemsBy(checkRuleset, ruleset);

/** Only the errors that the engine cannot run with, which are all that a saved game is held to. */
export const faultsOf = (scenario: Scenario): Problem[] => faultsBy(checkScenario, scenario);
