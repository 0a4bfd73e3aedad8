import type { Problem } from '../../../../core/formats.ts';
import { SIDE_NAMES, SIDES } from '../../../../core/sides.ts';
import { listOf } from '../../../../core/text.ts';
import { checkMap, checkOnMap } from '../../../../files/check-map.ts';
import { checkRanges } from '../../../../files/check-ranges.ts';
import {
  checkTitle,
  faultsBy,
  problemsBy,
  repeats,
  someOf,
  type Findings,
} from '../../../../files/findings.ts';
import { LIMITS } from '../../../../files/limits.ts';
import { gridOf } from '../../../../hex/grid.ts';
import { SALVAGE_FIELDS } from '../../content/fields.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { NO_SCRAPYARDS } from '../../rules/scrapyards.ts';
import { checkPosition } from './check-position.ts';
import { checkRuleset } from './check-ruleset.ts';
import { checkSetup } from './check-setup.ts';

export type { Problem } from '../../../../core/formats.ts';

function checkSettings(report: Findings, scenario: Scenario): void {
  const {
    sides,
    chits,
    productionTurn,
    lastTurn,
    timeWinner,
    briefing,
    scrapyards = NO_SCRAPYARDS,
  } = scenario;
  checkTitle(report, scenario);
  report.fits(['briefing'], briefing.length, LIMITS.briefing, 'characters in the briefing');
  checkRanges(report, SALVAGE_FIELDS, { sides, chits, productionTurn, lastTurn, scrapyards }, []);
  for (const side of SIDES) {
    const twice = repeats(sides[side].types);
    if (twice.length > 0)
      report.error(['sides', side, 'types'], `${SIDE_NAMES[side]}’s types list ${listOf(twice)} twice.`);
  }
  if (lastTurn !== null && productionTurn > lastTurn)
    report.warn(['productionTurn'], 'Production would start after the last turn, so nothing can be built.');
  if (lastTurn === null && timeWinner !== null)
    report.warn(
      ['timeWinner'],
      `${SIDE_NAMES[timeWinner]} wins when time runs out, but there is no last turn.`,
    );
}

/** These only warn, since a program may put a standard scenario on a map of its own. */
function checkScrapyards(report: Findings, { map, scrapyards: { hexes } = NO_SCRAPYARDS }: Scenario): void {
  const path = ['scrapyards', 'hexes'];
  const off = hexes.filter((hex) => !gridOf(map).byHex.has(hex));
  if (off.length > 0) report.warn(path, `A scrapyard off the map is left out: ${someOf(off)}.`, off);
  const twice = repeats(hexes);
  if (twice.length > 0)
    report.warn(path, `A scrapyard that is listed twice pays once: ${someOf(twice)}.`, twice);
}

function checkScenario(report: Findings, scenario: Scenario): void {
  checkSettings(report, scenario);
  const hasRules = checkRuleset(report.at('ruleset'), scenario.ruleset);
  if (!checkMap(report.at('map'), scenario.map)) return;
  for (const side of SIDES) {
    const hexes = Object.keys(scenario.sides[side].objectives);
    checkOnMap(
      report,
      gridOf(scenario.map),
      ['sides', side, 'objectives'],
      hexes,
      `${SIDE_NAMES[side]}’s objectives`,
    );
  }
  checkScrapyards(report, scenario);
  if (!hasRules) return;
  if (scenario.position) checkPosition(report.at('position'), scenario, scenario.position);
  else checkSetup(report, scenario);
}

/** Errors first. A scenario with no error can always be played to its end. Any well-typed draft will do. */
export const problemsOf = (scenario: Scenario): Problem[] => problemsBy(checkScenario, scenario);

export const rulesetProblems = (ruleset: Ruleset): Problem[] => problemsBy(checkRuleset, ruleset);

/** Only the errors that the engine cannot run with, which are all that a saved game is held to. */
export const faultsOf = (scenario: Scenario): Problem[] => faultsBy(checkScenario, scenario);
