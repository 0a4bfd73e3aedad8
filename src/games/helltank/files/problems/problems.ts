import type { Path } from '../../../../core/data.ts';
import type { Problem } from '../../../../core/formats.ts';
import { SIDE_NAMES, SIDES } from '../../../../core/sides.ts';
import { listOf } from '../../../../core/text.ts';
import { checkMap } from '../../../../files/check-map.ts';
import { checkRanges } from '../../../../files/check-ranges.ts';
import { checkTitle, faultsBy, problemsBy, repeats, type Findings } from '../../../../files/findings.ts';
import { LIMITS } from '../../../../files/limits.ts';
import { HELLTANK_FIELDS } from '../../content/fields.ts';
import { NORTHEAST_LANDMARK, placeHexes } from '../../rules/regions.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { checkPosition } from './check-position.ts';
import { checkRuleset } from './check-ruleset.ts';
import { checkSetup } from './check-setup.ts';

export const MOST_GROUPS = 6;

function checkSettings(report: Findings, scenario: Scenario): void {
  const { sides, lastTurn, recon, victory, period, periods, briefing } = scenario;
  const once = (path: Path, items: readonly string[]): void => {
    const twice = repeats(items);
    if (twice.length > 0) report.fault(path, `This lists ${listOf(twice)} twice.`);
  };
  checkTitle(report, scenario);
  report.fits(['briefing'], briefing.length, LIMITS.briefing, 'characters in the briefing');
  once(['periods'], periods);
  if (periods.length === 0) report.error(['periods'], 'A scenario must be meant for at least one period.');
  else if (!periods.includes(period))
    report.warn(
      ['period'],
      `This scenario is meant for Period ${listOf([...new Set(periods)], 'or')}, not ${period}.`,
    );
  const withinLimits = report.survives(() => {
    for (const side of SIDES) {
      const { groups, objectives } = sides[side];
      report.fits(['sides', side, 'groups'], groups.length, MOST_GROUPS, `groups for ${SIDE_NAMES[side]}`);
      report.fits(['sides', side, 'objectives'], Object.keys(objectives).length, LIMITS.places, 'objectives');
    }
  });
  if (!withinLimits) return;
  checkRanges(report, HELLTANK_FIELDS, { sides, lastTurn, recon, victory }, []);
  for (const side of SIDES) {
    once(['sides', side, 'heldEdges'], sides[side].heldEdges);
    sides[side].groups.forEach(({ edges }, n) => once(['sides', side, 'groups', n, 'edges'], edges));
  }
}

/** The scenario speaks of the map by its places' names. */
function checkPlaces(report: Findings, { map, sides, victory }: Scenario): void {
  const lacks = (name: string): boolean => placeHexes(map, name).length === 0;
  const missing = (name: string): string => `The map has no place called “${name}”`;
  if (victory.kind === 'hold' && lacks(victory.place))
    report.error(['victory', 'place'], `${missing(victory.place)} to hold.`);
  for (const side of SIDES) {
    const own = report.at('sides', side);
    const { depot, objectives, canalPoints } = sides[side];
    if (depot && lacks(depot.place)) own.error(['depot', 'place'], `${missing(depot.place)} for the depot.`);
    for (const [name, points] of Object.entries(objectives))
      if (points > 0 && lacks(name))
        own.warn(['objectives', name], `${missing(name)}, so its VPs cannot be scored.`);
    if (canalPoints > 0 && lacks(NORTHEAST_LANDMARK))
      own.warn(
        ['canalPoints'],
        `${missing(NORTHEAST_LANDMARK)}, so no hex is northeast of the canal, and these VPs are certain.`,
      );
  }
}

function checkScenario(report: Findings, scenario: Scenario): void {
  const sound = report.survives(() => {
    checkSettings(report, scenario);
    checkRuleset(report.at('ruleset'), scenario.ruleset);
    checkMap(report.at('map'), scenario.map);
  });
  if (!sound) return;
  checkPlaces(report, scenario);
  if (scenario.position) checkPosition(report.at('position'), scenario, scenario.position);
  else checkSetup(report, scenario);
}

/** Errors first. A scenario with no error can always be played to its end. Any well-typed draft will do. */
export const problemsOf = (scenario: Scenario): Problem[] => problemsBy(checkScenario, scenario);

export const rulesetProblems = (ruleset: Ruleset): Problem[] => problemsBy(checkRuleset, ruleset);

/** Only the errors that the engine cannot run with, which are all that a saved game is held to. */
export const faultsOf = (scenario: Scenario): Problem[] => faultsBy(checkScenario, scenario);
