import { withoutPosition } from '../../../core/open-scenario.ts';
import { bySide, seesSecretsOf, type Viewer } from '../../../core/sides.ts';
import { byProgram } from './pieces.ts';
import { copyPublicState, type KnownState } from './state.ts';

/** What one viewer may see (2.5). Not even `all` sees the dice to come. */
export interface View extends Readonly<KnownState> {
  readonly viewer: Viewer;
}

export function viewFor(state: KnownState, viewer: Viewer): View {
  const bothBought = state.bought.rust && state.bought.cobalt;
  const programs = bySide((side) =>
    byProgram((type) =>
      seesSecretsOf(viewer, side) || state.revealed[side][type] ? state.programs[side][type] : null,
    ),
  );
  const forces = bySide((side) => (bothBought || seesSecretsOf(viewer, side) ? state.forces[side] : null));
  return Object.assign(copyPublicState(state), {
    scenario: withoutPosition(state.scenario),
    programs,
    forces,
    viewer,
  });
}
