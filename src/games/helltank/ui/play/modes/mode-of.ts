import type { Marks } from '../../../../../ui/play/intent.ts';
import { arrivalHexes } from '../../../rules/regions.ts';
import type { Phase } from '../../../rules/state.ts';
import type { Scope } from '../scope.ts';
import { deployMode, legalZone } from './deploy.ts';
import { executeMode } from './execute.ts';
import { aimMode } from './fire.ts';
import { inspect, type Mode } from './mode.ts';
import { evadeMode, opFireMode } from './pause.ts';

const looking = (prompt: string): Mode => ({ prompt: () => prompt, marks: () => ({}), intent: inspect });

function arrivalMarks({ view: { scenario, side } }: Scope): Marks {
  const zones = scenario.sides[side].groups.flatMap(({ turn, edges, region }) =>
    (turn > 0 ? edges : [null]).map((edge) =>
      legalZone(scenario.map, arrivalHexes(scenario.map, { turn, early: false, edge, region, near: null })),
    ),
  );
  // Several waves may share an edge.
  return { zones: [...new Map(zones.map((zone) => [zone.hexes.join(), zone])).values()] };
}

const MODES: Readonly<Record<Phase, Mode>> = {
  purchase: {
    ...looking('Buy your force in secret. Green shows where it may start or enter.'),
    marks: arrivalMarks,
  },
  deploy: deployMode,
  execute: executeMode,
  opFire: opFireMode,
  evade: evadeMode,
  over: looking('The game is over.'),
};

export const modeOf = (scope: Scope): Mode => aimMode(scope) ?? MODES[scope.view.phase];
