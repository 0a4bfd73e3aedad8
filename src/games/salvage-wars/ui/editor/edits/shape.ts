import { SIDES } from '../../../../../core/sides.ts';
import { sum } from '../../../../../core/sum.ts';
import { count, listOf } from '../../../../../core/text.ts';
import { HELLTANK_MAP } from '../../../../../hex/helltank-map.ts';
import { kindOf } from '../../../../../store/editor/content.ts';
import type { ScenarioShape } from '../../../../../store/editor/scenario-form.ts';
import { BUILT_IN_SCENARIOS } from '../../../content/original/index.ts';
import { STANDARD_SCENARIOS } from '../../../content/scenarios.ts';
import { STANDARD_RULESET } from '../../../content/standard-ruleset.ts';
import { withParts } from '../../../files/with-parts.ts';
import type { Scenario } from '../../../rules/scenario.ts';
import { scrapyardsOf } from '../../../rules/scrapyards.ts';

export const SALVAGE_SHAPE: ScenarioShape<Scenario> = {
  base: STANDARD_SCENARIOS.basic,
  builtIn: BUILT_IN_SCENARIOS,
  builtInParts: [HELLTANK_MAP, STANDARD_RULESET],
  withPart: (scenario, part) => withParts(scenario, { [kindOf(part)]: part }),
};

const objectivesIn = ({ sides }: Scenario): number =>
  sum(SIDES, (side) => Object.keys(sides[side].objectives).length);

/** Says what another map had no home for. */
export function swapNote(before: Scenario, after: Scenario): string | null {
  const sites = before.firstSites.length - after.firstSites.length;
  const objectives = objectivesIn(before) - objectivesIn(after);
  const scrapyards = scrapyardsOf(before).hexes.length - scrapyardsOf(after).hexes.length;
  const lost = [
    ...(sites > 0 ? [count(sites, 'first site')] : []),
    ...(scrapyards > 0 ? [count(scrapyards, 'scrapyard')] : []),
    ...(objectives > 0 ? [count(objectives, 'objective')] : []),
  ];
  return lost.length > 0
    ? `This map has no place for ${listOf(lost)}. Undo brings back what was dropped.`
    : null;
}
