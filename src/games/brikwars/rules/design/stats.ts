import type { DesignRules } from '../ruleset.ts';
import type { Design } from './design.ts';
import type { StatsFor } from './stat-types.ts';

export function statsOf<D extends Design>(_design: D, _rules: DesignRules): StatsFor<D> {
  throw new Error('Not written yet.');
}
