import type { Scenario } from '../../rules/scenario.ts';
import { STANDARD_SCENARIOS } from '../scenarios.ts';
import { LAST_STAND } from './last-stand.ts';
import { MALL_RAID } from './mall-raid.ts';
import { WRECK_RUSH } from './wreck-rush.ts';

/** Our own scenarios. They are no part of the variant. */
export const ORIGINAL_SCENARIOS: readonly Scenario[] = [LAST_STAND, WRECK_RUSH, MALL_RAID];

/** The standard scenarios, then our own. */
export const BUILT_IN_SCENARIOS: readonly Scenario[] = [
  ...Object.values(STANDARD_SCENARIOS),
  ...ORIGINAL_SCENARIOS,
];
