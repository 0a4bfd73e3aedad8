import { frozen } from '../../../../core/frozen.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { NO_SCRAPYARDS } from '../../rules/scrapyards.ts';
import { STANDARD_SCENARIOS } from '../scenarios.ts';

const base = STANDARD_SCENARIOS.basic;

export const LAST_STAND: Scenario = frozen({
  ...base,
  id: 'last-stand',
  name: 'Last Stand in the City',
  briefing:
    'Cobalt’s BCPC, already damaged, has its back to the Canal in the heart of the City. Rust is closing in from the east and south, twice as strong but a long way from home. Ruins double the strength of whoever stands in them, so the blocks next to the BCPC decide the fight, and every wreck towed inside is scrap for another defender. Rust must destroy the BCPC by the end of turn 12. If it still stands, Cobalt wins. (A scenario of our own, not part of the variant.)',
  scrapyards: NO_SCRAPYARDS,
  productionTurn: 1,
  lastTurn: 12,
  timeWinner: 'cobalt',
  sides: {
    rust: base.sides.rust,
    cobalt: { ...base.sides.cobalt, types: ['BB', 'JB', 'RB', 'LB', 'TB', 'SB'], bcpc: 'superior' },
  },
  position: {
    turn: 1,
    first: 'rust',
    side: 'rust',
    phase: 'control',
    complexes: [
      { side: 'rust', grade: 'inferior', hex: '2127', rp: 8 },
      { side: 'cobalt', grade: 'superior', hex: '1413', rp: 5, damage: 3 },
    ],
    units: [
      { side: 'rust', type: 'BB', hex: '2223' },
      { side: 'rust', type: 'BB', hex: '2324' },
      { side: 'rust', type: 'BB', hex: '1821' },
      { side: 'rust', type: 'JB', hex: '2221' },
      { side: 'rust', type: 'JB', hex: '2322' },
      { side: 'rust', type: 'JB', hex: '1321' },
      { side: 'rust', type: 'JB', hex: '1421' },
      { side: 'rust', type: 'RB', hex: '2422' },
      { side: 'rust', type: 'RB', hex: '1320' },
      { side: 'rust', type: 'TB', hex: '2122' },
      { side: 'rust', type: 'TB', hex: '2224' },
      { side: 'rust', type: 'DB', hex: '2226' },
      { side: 'rust', type: 'SB', hex: '2126' },
      { side: 'cobalt', type: 'BB', hex: '1514' },
      { side: 'cobalt', type: 'JB', hex: '1513' },
      { side: 'cobalt', type: 'JB', hex: '1412' },
      { side: 'cobalt', type: 'RB', hex: '1515' },
      { side: 'cobalt', type: 'RB', hex: '1314' },
      { side: 'cobalt', type: 'TB', hex: '1614' },
      { side: 'cobalt', type: 'TB', hex: '1414' },
      { side: 'cobalt', type: 'SB', hex: '1512' },
    ],
    programs: {
      rust: { BB: 'BB', JB: 'JB', RB: 'RB', LB: 'SB' },
      cobalt: { BB: 'BB', JB: 'JB', RB: 'RB', LB: 'SB' },
    },
    sites: { '1512': 'A', '1613': 'B', '1212': 'C', '2025': 'B', '2328': 'C' },
  },
});
