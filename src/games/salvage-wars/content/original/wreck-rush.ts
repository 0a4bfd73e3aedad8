import { frozen } from '../../../../core/frozen.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { NO_SCRAPYARDS } from '../../rules/scrapyards.ts';
import { STANDARD_SCENARIOS } from '../scenarios.ts';

const base = STANDARD_SCENARIOS.learning;

export const WRECK_RUSH: Scenario = frozen({
  ...base,
  id: 'wreck-rush',
  name: 'Wreck Rush',
  briefing:
    'Two other factories fought here last week, and neither lived to tidy up. Their wrecks lie thick on the plain east of the City, and there is nothing else worth digging for. Every RP that you gain by processing scores 2 points on top of its usual worth. SBs are slow and cannot shoot back, so choose: more haulers, or something to hunt the other side’s? The higher score after turn 16 wins. (A scenario of our own, not part of the variant.)',
  scrapyards: NO_SCRAPYARDS,
  productionTurn: 1,
  lastTurn: 16,
  sides: { rust: { ...base.sides.rust, scorePerRp: 2 }, cobalt: { ...base.sides.cobalt, scorePerRp: 2 } },
  position: {
    turn: 1,
    first: 'rust',
    side: 'rust',
    phase: 'control',
    complexes: [
      { side: 'rust', grade: 'inferior', hex: '2619', rp: 11 },
      { side: 'cobalt', grade: 'inferior', hex: '2227', rp: 11 },
    ],
    units: [
      { side: 'rust', type: 'SB', hex: '2620' },
      { side: 'rust', type: 'SB', hex: '2519' },
      { side: 'rust', type: 'SB', hex: '2520' },
      { side: 'rust', type: 'JB', hex: '2621' },
      { side: 'rust', type: 'JB', hex: '2419' },
      { side: 'rust', type: 'RB', hex: '2521' },
      { side: 'rust', type: 'LB', hex: '2420' },
      { side: 'cobalt', type: 'SB', hex: '2226' },
      { side: 'cobalt', type: 'SB', hex: '2327' },
      { side: 'cobalt', type: 'SB', hex: '2326' },
      { side: 'cobalt', type: 'JB', hex: '2225' },
      { side: 'cobalt', type: 'JB', hex: '2427' },
      { side: 'cobalt', type: 'RB', hex: '2325' },
      { side: 'cobalt', type: 'LB', hex: '2426' },
    ],
    programs: {
      rust: { BB: 'JB', JB: 'JB', RB: 'SB', LB: 'SB' },
      cobalt: { BB: 'JB', JB: 'JB', RB: 'SB', LB: 'SB' },
    },
    wrecks: [
      { type: 'BB', hex: '2423' },
      { type: 'BB', hex: '2322' },
      { type: 'BB', hex: '2524' },
      { type: 'BB', hex: '2221' },
      { type: 'BB', hex: '2625' },
      { type: 'DB', hex: '2423' },
      { type: 'DB', hex: '2120' },
      { type: 'DB', hex: '2726' },
      { type: 'JB', hex: '2422' },
      { type: 'JB', hex: '2424' },
      { type: 'JB', hex: '2523' },
      { type: 'JB', hex: '2323' },
      { type: 'SB', hex: '2522' },
      { type: 'SB', hex: '2324' },
      { type: 'RB', hex: '2421' },
      { type: 'RB', hex: '2425' },
    ],
  },
});
