import { sameData } from '../../core/same-data.ts';
import { fitName } from '../../files/limits.ts';
import { writeMap } from '../../files/write.ts';
import { BUILT_IN_SCENARIOS } from '../../games/salvage-wars/content/original/index.ts';
import { STANDARD_SCENARIOS } from '../../games/salvage-wars/content/scenarios.ts';
import { STANDARD_RULESET } from '../../games/salvage-wars/content/standard-ruleset.ts';
import { problemsOf, type Problem } from '../../games/salvage-wars/files/problems/problems.ts';
import { withParts } from '../../games/salvage-wars/files/with-parts.ts';
import { writeRuleset, writeScenario } from '../../games/salvage-wars/files/write.ts';
import { positionOf } from '../../games/salvage-wars/rules/prepared/position-of.ts';
import type { Ruleset } from '../../games/salvage-wars/rules/ruleset.ts';
import type { Scenario } from '../../games/salvage-wars/rules/scenario.ts';
import type { KnownState } from '../../games/salvage-wars/rules/state.ts';
import { HELLTANK_MAP } from '../../hex/helltank-map.ts';
import type { HexMap } from '../../hex/map.ts';
import type { Draft, DraftContent, Scan } from '../../storage/workshop-entry.ts';

export type Design = Scenario | HexMap | Ruleset;

export const isDesign = (content: DraftContent): content is Design =>
  content.format.startsWith('salvage-wars/');

export type Kind = 'scenario' | 'map' | 'ruleset';

const OWN_ID = 'custom';

export const kindOf = ({ format }: Design): Kind => format.slice(format.indexOf('/') + 1) as Kind;

/** The editor always works on a scenario. A map or ruleset on its own is checked and played in Basic. */
export function scenarioFor(design: Design): Scenario {
  if (design.format === 'salvage-wars/scenario') return design;
  const part = design.format === 'salvage-wars/map' ? { map: design } : { ruleset: design };
  return withParts(STANDARD_SCENARIOS.basic, part);
}

export const designOf = (scenario: Scenario, kind: Kind): Design =>
  kind === 'scenario' ? scenario : scenario[kind];

export const faultsIn = (problems: readonly Problem[]): number =>
  problems.filter(({ severity }) => severity === 'error').length;

export const draftOf = (design: Design, scan: Scan | null = null): Draft => ({
  content: design,
  scan,
  errors: faultsIn(problemsOf(scenarioFor(design))),
});

export function fileOf(design: Design): string {
  if (design.format === 'salvage-wars/scenario') return writeScenario(design);
  return design.format === 'salvage-wars/map' ? writeMap(design) : writeRuleset(design);
}

export const copyOf = <T extends Design>(design: T, name: string): T => ({
  ...design,
  id: OWN_ID,
  name: fitName(name),
});

/** An edited map or ruleset must not pass for the built-in one; put back as it was, it is that one again. */
function owned<T extends Design>(part: T, builtIn: T, name: string): T {
  if (part === builtIn) return part;
  if (part.id === builtIn.id) return copyOf(part, part.name === builtIn.name ? name : part.name);
  return part.name === name && sameData(part, copyOf(builtIn, name)) ? builtIn : part;
}

/** A scenario as an edit has left it, with whatever was built in and has changed marked as the player's own. */
export function claimed(edited: Scenario, before: Scenario): Scenario {
  const { id, map, ruleset } = edited;
  return {
    ...edited,
    id: BUILT_IN_SCENARIOS.some((builtIn) => builtIn.id === id) ? OWN_ID : id,
    map: map === before.map ? map : owned(map, HELLTANK_MAP, 'Helltank (edited)'),
    ruleset: ruleset === before.ruleset ? ruleset : owned(ruleset, STANDARD_RULESET, 'Standard (edited)'),
  };
}

/** A scenario that starts at this moment. A finished game gives its last position, and set-up gives none. */
export function scenarioAt(state: KnownState): Scenario {
  const { scenario, turn, first, north } = state;
  const position = positionOf(state.phase === 'over' && turn > 0 ? { ...state, phase: 'attack' } : state);
  if (!position) return copyOf({ ...scenario, first, north }, `${scenario.name} (copy)`);
  return copyOf({ ...scenario, first, north, position }, `${scenario.name}, turn ${turn}`);
}
