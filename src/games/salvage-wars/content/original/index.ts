import { frozen } from '../../../../core/frozen.ts';
import { bySide, type Side } from '../../../../core/sides.ts';
import type { Scenario, SideSetup } from '../../rules/scenario.ts';
import { STANDARD_SCENARIOS, type StandardScenarioId } from '../scenarios.ts';
import lastStand from './last-stand.scenario.json' with { type: 'json' };
import mallRaid from './mall-raid.scenario.json' with { type: 'json' };
import wreckRush from './wreck-rush.scenario.json' with { type: 'json' };

interface ScenarioFile extends Partial<Omit<Scenario, 'sides' | 'map' | 'ruleset'>> {
  readonly extends: StandardScenarioId;
  readonly sides?: Partial<Record<Side, Partial<SideSetup>>>;
}

/** The little of the file reader that these files need, so that they load without it. A test holds the two alike. */
function extended({ extends: id, sides, ...own }: ScenarioFile): Scenario {
  const base = STANDARD_SCENARIOS[id];
  return frozen({ ...base, ...own, sides: bySide((side) => ({ ...base.sides[side], ...sides?.[side] })) });
}

/** Our own scenarios. They are no part of the variant. */
export const ORIGINAL_SCENARIOS: readonly Scenario[] = [lastStand, wreckRush, mallRaid].map((file) =>
  extended(file as unknown as ScenarioFile),
);

/** The standard scenarios, then our own. */
export const BUILT_IN_SCENARIOS: readonly Scenario[] = [
  ...Object.values(STANDARD_SCENARIOS),
  ...ORIGINAL_SCENARIOS,
];
