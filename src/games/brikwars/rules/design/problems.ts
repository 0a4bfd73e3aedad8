import type { DesignRules } from '../ruleset.ts';
import type { Design } from './design.ts';
import type { DesignProblem } from './problem.ts';

export function problemsOf(_design: Design, _rules: DesignRules): DesignProblem[] {
  throw new Error('Not written yet.');
}
