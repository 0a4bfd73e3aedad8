import { frozen } from '../../../core/frozen.ts';
import type { Side } from '../../../core/sides.ts';
import type { Army } from '../rules/design/army.ts';
import type { MachineDesign } from '../rules/design/design.ts';
import type { Scenario } from '../rules/scenario.ts';
import { ARMIES } from './armies.ts';
import { DESIGNS } from './designs.ts';
import { STANDARD_RULESET } from './standard-ruleset.ts';
import { ARENA, BACK_YARD, BATHWATER, TOY_TOWN } from './tables.ts';

const patrol = (name: string, robot: MachineDesign): Army => ({
  format: 'brikwars/army',
  version: 1,
  name,
  limit: 150,
  squads: [
    {
      name: 'The Squad',
      members: [
        { count: 1, design: DESIGNS.sergeant },
        { count: 2, design: DESIGNS.rifleman },
        { count: 1, design: DESIGNS.grenadier },
        { count: 1, design: DESIGNS.canOpener },
      ],
    },
  ],
  machines: [
    { count: 1, design: DESIGNS.skeeter },
    { count: 1, design: robot },
  ],
});

/** What a scenario has unless it says otherwise. */
export const PLAIN_SCENARIO: Scenario = frozen({
  format: 'brikwars/scenario',
  version: 1,
  id: 'custom',
  name: 'Custom battle',
  briefing: '',
  armies: { rust: ARMIES['carpet-rangers'], cobalt: ARMIES['tin-parade'] },
  scenery: TOY_TOWN.scenery,
  north: 'cobalt',
  fixedEdges: false,
  depth: 6,
  automatic: false,
  lastTurn: 15,
  allowBroken: false,
  position: null,
  map: TOY_TOWN.map,
  ruleset: STANDARD_RULESET,
});

const SCENARIOS = {
  'back-yard': {
    ...PLAIN_SCENARIO,
    ...BACK_YARD,
    id: 'back-yard',
    name: 'Back Yard Brawl',
    briefing:
      'Two patrols have met behind the sheds, already in range of each other. Each has a squad, a motorbike and a robot that thinks for itself, after a fashion.',
    armies: {
      rust: patrol('Rust Patrol', DESIGNS.terrier),
      cobalt: patrol('Cobalt Patrol', DESIGNS.terrier),
    },
    automatic: true,
    lastTurn: 10,
  },
  'toy-town': {
    ...PLAIN_SCENARIO,
    id: 'toy-town',
    name: 'Trouble in Toy Town',
    briefing:
      'The Tin Parade has marched into town with no one in charge. The Carpet Rangers can read its programs, and should: it will do just what they say. 200 points a side.',
  },
  bathwater: {
    ...PLAIN_SCENARIO,
    ...BATHWATER,
    id: 'bathwater',
    name: 'The Bridges of Bathwater',
    briefing:
      'The Duchess has not paid her toll in years, and the Bailiffs have brought a tank. A river and two bridges lie between them. 500 points a side, with flyers, a pillbox and a giant walker.',
    armies: { rust: ARMIES['duchess-own'], cobalt: ARMIES.bailiffs },
  },
} satisfies Record<string, Scenario>;

export const STANDARD_SCENARIOS: Readonly<Record<keyof typeof SCENARIOS, Scenario>> = frozen(SCENARIOS);

/** It needs no set-up, and the first shots fall in the first turn. */
export const QUICK_START: Scenario = STANDARD_SCENARIOS['back-yard'];

/** A fight that needs no player: `endPhase` is its only order. Make it once for a whole series, which then shares its caches. */
export const arenaScenario = (armies: Readonly<Record<Side, Army>>): Scenario => ({
  ...PLAIN_SCENARIO,
  ...ARENA,
  id: 'arena',
  name: 'The Arena',
  briefing: 'Two armies of Brains, and no one at the controls.',
  armies,
  automatic: true,
});
