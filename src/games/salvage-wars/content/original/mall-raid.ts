import { frozen } from '../../../../core/frozen.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { NO_SCRAPYARDS } from '../../rules/scrapyards.ts';
import { STANDARD_SCENARIOS } from '../scenarios.ts';

const base = STANDARD_SCENARIOS.intermediate;

export const MALL_RAID: Scenario = frozen({
  ...base,
  id: 'mall-raid',
  name: 'Raid on the Mall',
  briefing:
    'Cobalt has woken the old Neutral complex under the Mall and found its cellars full of scrap. Only a thin garrison guards it; the main army is still west of the Canal. Rust’s raiders have a few turns to storm it, which takes a DE result, and then must hold it or haul its RPs home before the relief column arrives. The complex and its stock count for whoever holds them after turn 12, and the higher score wins. (A scenario of our own, not part of the variant.)',
  scrapyards: NO_SCRAPYARDS,
  productionTurn: 3,
  lastTurn: 12,
  position: {
    turn: 1,
    first: 'rust',
    side: 'rust',
    phase: 'control',
    complexes: [
      { side: 'rust', grade: 'inferior', hex: '2718', rp: 6 },
      { side: 'cobalt', grade: 'inferior', hex: '1019', rp: 4 },
      { side: 'cobalt', grade: 'neutral', hex: '2325', rp: 14 },
    ],
    units: [
      { side: 'rust', type: 'BB', hex: '2623' },
      { side: 'rust', type: 'BB', hex: '2522' },
      { side: 'rust', type: 'JB', hex: '2724' },
      { side: 'rust', type: 'JB', hex: '2521' },
      { side: 'rust', type: 'RB', hex: '2825' },
      { side: 'rust', type: 'RB', hex: '2421' },
      { side: 'rust', type: 'TB', hex: '2723' },
      { side: 'rust', type: 'DB', hex: '2719' },
      { side: 'rust', type: 'SB', hex: '2620' },
      { side: 'cobalt', type: 'BB', hex: '1520' },
      { side: 'cobalt', type: 'BB', hex: '1420' },
      { side: 'cobalt', type: 'JB', hex: '2324' },
      { side: 'cobalt', type: 'JB', hex: '1319' },
      { side: 'cobalt', type: 'JB', hex: '1421' },
      { side: 'cobalt', type: 'RB', hex: '2425' },
      { side: 'cobalt', type: 'RB', hex: '1320' },
      { side: 'cobalt', type: 'TB', hex: '2225' },
      { side: 'cobalt', type: 'TB', hex: '2326' },
      { side: 'cobalt', type: 'SB', hex: '2328' },
    ],
    programs: {
      rust: { BB: 'JB', JB: 'JB', RB: 'RB', LB: 'SB' },
      cobalt: { BB: 'BB', JB: 'JB', RB: 'RB', LB: 'SB' },
    },
    sites: { '2328': 'B', '2025': 'C', '2721': 'B', '2320': 'C' },
  },
});
