import { frozen } from '../../../core/frozen.ts';
import { bySide } from '../../../core/sides.ts';
import { HELLTANK_MAP } from '../../../hex/helltank-map.ts';
import { PERIODS } from '../rules/ruleset.ts';
import {
  PLAIN_SIDE,
  type Edge,
  type Group,
  type Region,
  type Scenario,
  type SideSetup,
} from '../rules/scenario.ts';
import { STANDARD_RULESET } from './standard-ruleset.ts';

export const STANDARD_SCENARIO_IDS = [
  'delaying-action',
  'recon-mission',
  'blockbuster',
  'suicide-run',
  'depot-evacuation',
] as const;
export type StandardScenarioId = (typeof STANDARD_SCENARIO_IDS)[number];

/** All that a scenario has unless it says otherwise. With a position, it needs nothing more. */
export const PLAIN_SCENARIO: Scenario = frozen({
  format: 'helltank/scenario',
  version: 1,
  id: 'custom',
  name: 'Custom scenario',
  briefing: '',
  period: 'A',
  periods: PERIODS,
  map: HELLTANK_MAP,
  ruleset: STANDARD_RULESET,
  sides: bySide(() => PLAIN_SIDE),
  lastTurn: null,
  highways: true,
  recon: null,
  victory: { kind: 'points' },
  position: null,
});

const ADVANCED = { period: 'G', periods: ['F', 'G'] } as const;

const onMap = (budget: number, region: Region = 'anywhere'): Group => ({
  budget,
  turn: 0,
  earlyOn: null,
  edges: [],
  region,
});

const entering = (budget: number, edges: readonly Edge[], turn = 1): Group => ({
  budget,
  turn,
  earlyOn: null,
  edges,
  region: 'anywhere',
});

function standard(
  particulars: Partial<Scenario>,
  rust: Partial<SideSetup>,
  cobalt: Partial<SideSetup>,
): Scenario {
  return frozen({
    ...PLAIN_SCENARIO,
    ...particulars,
    sides: { rust: { ...PLAIN_SIDE, ...rust }, cobalt: { ...PLAIN_SIDE, ...cobalt } },
  });
}

const scouts = (edge: Edge): Partial<SideSetup> => ({
  groups: [entering(36, [edge])],
  mostUnits: 9,
  mostAircraft: 3,
  most: { helltank: 0 },
});

/** The five printed scenarios, each in its default period. Others may extend them. */
export const STANDARD_SCENARIOS: Readonly<Record<StandardScenarioId, Scenario>> = {
  'delaying-action': standard(
    {
      id: 'delaying-action',
      name: 'Delaying Action',
      briefing:
        'Cobalt drives north for the Campus and the estates beyond the canal. Rust’s small, hidden garrison must slow it down until help arrives. In computer play it favours Cobalt, and a draw is a good result for Rust.',
      lastTurn: 20,
    },
    {
      groups: [onMap(15, 'northeast'), { ...entering(30, ['north'], 5), earlyOn: 6 }],
      camouflage: true,
      heldEdges: ['north', 'east'],
      canalPoints: 25,
    },
    {
      groups: [{ ...entering(45, ['south']), region: 'southwest' }],
      objectives: { Campus: 3, Manor: 5, 'Soya Hut': 5, Mall: 5 },
    },
  ),
  'recon-mission': standard(
    {
      id: 'recon-mission',
      name: 'Recon Mission',
      briefing:
        'Two patrols meet head on. A unit scores by leaving on the far side, staying away four turns, and getting all the way home. In computer play Cobalt has the edge.',
      lastTurn: 25,
      recon: { points: 6, turnsAway: 4, within: 8 },
    },
    scouts('east'),
    scouts('west'),
  ),
  blockbuster: standard(
    {
      id: 'blockbuster',
      name: 'Blockbuster',
      briefing:
        'Rust digs in, hidden and behind fifteen minefields. It wins if even one of its units is in the City after turn 20. In computer play it favours Cobalt in Period A, but not in Period G.',
      lastTurn: 20,
      victory: { kind: 'hold', side: 'rust', place: 'City' },
    },
    { groups: [onMap(30)], most: { cruiser: 0, helltank: 0 }, camouflage: true, minefields: 15 },
    { groups: [entering(45, ['west'])], most: { helltank: 1 } },
  ),
  'suicide-run': standard(
    {
      id: 'suicide-run',
      name: 'Suicide Run',
      briefing:
        'Cobalt must take one Helltank from the west edge off the east, with three weapons working and at most 20 Damage Points. In computer play it strongly favours Cobalt, whose highway crosses the map.',
      ...ADVANCED,
      lastTurn: 40,
      victory: { kind: 'breakthrough', side: 'cobalt', edge: 'east', weapons: 3, damage: 20 },
    },
    { groups: [onMap(40)], most: { helltank: 0 } },
    { groups: [entering(35, ['west'])], least: { helltank: 1 }, most: { helltank: 1 } },
  ),
  'depot-evacuation': standard(
    {
      id: 'depot-evacuation',
      name: 'Depot Evacuation',
      briefing:
        'Three crippled Helltanks limp from the Campus to the south edge, with no highways, while Cobalt closes in by waves. On our map, one that is left alone is gone by turn 8, before the third wave comes.',
      ...ADVANCED,
      lastTurn: 25,
      highways: false,
    },
    {
      groups: [onMap(15)],
      depot: { helltanks: 3, place: 'Campus', radius: 2 },
      escape: { edge: 'south', points: 20 },
    },
    { groups: [1, 5, 9].map((turn) => entering(30, ['north', 'east', 'west'], turn)) },
  ),
};
