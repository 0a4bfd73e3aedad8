import { gridOf } from '../../../../hex/grid.ts';
import { STANDARD_RULESET } from '../../content/standard-ruleset.ts';
import { blankState } from '../../rules/new-game.ts';
import { resolutionOf } from '../../rules/resolution.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { layOutModel } from '../../rules/setup/opening.ts';
import type { KnownState } from '../../rules/state.ts';

const layouts = new WeakMap<Scenario, KnownState>();

/**
 * A draft as it would stand on the table, for drawing. It leaves out the models that cannot be laid out at all,
 * and takes the standard ruleset, since the draft's own may be half typed.
 */
export function layoutOf(scenario: Scenario): KnownState {
  const known = layouts.get(scenario);
  if (known) return known;
  const resolution = resolutionOf(blankState({ ...scenario, ruleset: STANDARD_RULESET }, 0));
  const { state } = resolution;
  for (const placed of scenario.position?.models ?? [])
    if (state.reserves.includes(placed.id) && gridOf(scenario.map).byHex.has(placed.hex))
      layOutModel(resolution, placed);
  layouts.set(scenario, state);
  return state;
}
