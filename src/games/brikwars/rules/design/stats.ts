import type { DesignRules } from '../ruleset.ts';
import { buildingStats } from './building-stats.ts';
import type { Design } from './design.ts';
import { robotStats } from './robot-stats.ts';
import type { Stats, StatsFor } from './stat-types.ts';
import { trooperStats } from './trooper-stats.ts';
import { vehicleStats } from './vehicle-stats.ts';

function workOut(design: Design, rules: DesignRules): Stats {
  if (design.kind === 'robot') return robotStats(design, rules);
  if (design.kind === 'vehicle') return vehicleStats(design, rules);
  return design.kind === 'building' ? buildingStats(design, rules) : trooperStats(design, rules);
}

/** A design that breaks a rule has its figures too. Nothing is cached, so a battle should ask once. */
export const statsOf = <D extends Design>(design: D, rules: DesignRules): StatsFor<D> =>
  workOut(design, rules) as StatsFor<D>;
