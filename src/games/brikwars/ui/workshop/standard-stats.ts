import { STANDARD_RULESET } from '../../content/standard-ruleset.ts';
import type { Design } from '../../rules/design/design.ts';
import type { DesignProblem } from '../../rules/design/problem.ts';
import { problemsOf } from '../../rules/design/problems.ts';
import { readinessOf } from '../../rules/design/readiness.ts';
import type { Stats } from '../../rules/design/stat-types.ts';
import { statsOf } from '../../rules/design/stats.ts';

const worked = new WeakMap<Design, Stats>();

/** By the standard rules. Many parts of the screen ask, so each version of a design is worked out once. */
export function standardStats(design: Design): Stats {
  const stats = worked.get(design) ?? statsOf(design, STANDARD_RULESET);
  worked.set(design, stats);
  return stats;
}

/** The rules that it breaks, and then whatever would leave it idle in a battle. */
export const standardProblems = (design: Design): DesignProblem[] => [
  ...problemsOf(design, STANDARD_RULESET),
  ...readinessOf(design, STANDARD_RULESET),
];
