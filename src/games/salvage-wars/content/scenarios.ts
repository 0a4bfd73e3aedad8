import { frozen } from '../../../core/frozen.ts';
import { bySide } from '../../../core/sides.ts';
import type { Hex } from '../../../hex/coords.ts';
import { HELLTANK_MAP } from '../../../hex/helltank-map.ts';
import { UNIT_TYPES } from '../rules/pieces.ts';
import type { Scenario, Scrapyards, SideSetup } from '../rules/scenario.ts';
import { STANDARD_RULESET } from './standard-ruleset.ts';

export const STANDARD_SCENARIO_IDS = ['learning', 'basic', 'intermediate', 'advanced'] as const;
export type StandardScenarioId = (typeof STANDARD_SCENARIO_IDS)[number];

type Particulars = Pick<
  Scenario,
  'id' | 'name' | 'briefing' | 'neutral' | 'productionTurn' | 'lastTurn' | 'scrapyards'
>;

/** Each edge has a scrapyard on its own bank of the City. Any more lie between the sides, for both to race to. */
const cityAnd = (...more: Hex[]): Scrapyards => ({ hexes: ['1214', '1514', ...more], rp: 1 });

function standard(
  { scrapyards, ...particulars }: Particulars,
  setup: Pick<SideSetup, 'rp' | 'allowance' | 'bcpc' | 'types'>,
): Scenario {
  return frozen({
    format: 'salvage-wars/scenario',
    version: 2,
    ...particulars,
    map: HELLTANK_MAP,
    ruleset: STANDARD_RULESET,
    sides: bySide(() => ({ ...setup, startingScore: 0, scorePerRp: 0, objectives: {} })),
    builtMissiles: false,
    chits: { A: 5, B: 5, C: 5, D: 5 },
    firstSites: ['Plant', 'Ag Station', 'Soya Hut', 'Manor'].flatMap(
      (place) => HELLTANK_MAP.places[place] ?? [],
    ),
    scrapyards,
    north: null,
    first: null,
    timeWinner: null,
    position: null,
  });
}

/** The variant's four scenarios, which others may extend. */
export const STANDARD_SCENARIOS: Readonly<Record<StandardScenarioId, Scenario>> = frozen({
  learning: standard(
    {
      id: 'learning',
      name: 'Learning',
      briefing:
        'Small forces, all on the ground. Dig for scrap, build more BOPPERs, and wreck the other factory.',
      neutral: false,
      productionTurn: 5,
      lastTurn: 25,
      scrapyards: cityAnd('1819'),
    },
    { rp: 40, allowance: 30, bcpc: 'inferior', types: UNIT_TYPES.filter((type) => type !== 'DB') },
  ),
  basic: standard(
    {
      id: 'basic',
      name: 'Basic',
      briefing:
        'Dive Boppers join in: fast and hard-hitting, but they must fly home to rearm after every attack.',
      neutral: false,
      productionTurn: 5,
      lastTurn: 30,
      // The third is in the open. In ruins, the first player would get there first and keep it.
      scrapyards: cityAnd('1919'),
    },
    { rp: 48, allowance: 36, bcpc: 'inferior', types: UNIT_TYPES },
  ),
  intermediate: standard(
    {
      id: 'intermediate',
      name: 'Intermediate',
      briefing:
        'A Neutral complex stands midway. Whoever takes it gains a second factory, close to the ruins.',
      neutral: true,
      productionTurn: 5,
      lastTurn: 35,
      scrapyards: cityAnd('1819'),
    },
    { rp: 64, allowance: 48, bcpc: 'inferior', types: UNIT_TYPES },
  ),
  advanced: standard(
    {
      id: 'advanced',
      name: 'Advanced',
      briefing:
        'Superior factories, large armies and a late start to production. The long game goes to the better scavenger.',
      neutral: true,
      productionTurn: 10,
      lastTurn: 50,
      // A third would tilt so long a game, and the Neutral complex is prize enough.
      scrapyards: cityAnd(),
    },
    { rp: 80, allowance: 60, bcpc: 'superior', types: UNIT_TYPES },
  ),
});
