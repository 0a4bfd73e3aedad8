import { STANDARD_SCENARIOS } from '../../src/games/salvage-wars/content/scenarios.ts';
import { newRecord } from '../../src/games/salvage-wars/files/record.ts';
import type { PreparedPosition } from '../../src/games/salvage-wars/rules/prepared/format.ts';
import type { GameDetails } from '../../src/match/record.ts';

/** Two JBs beside an RB at the south bridge, and an SB on the Plant. */
const SKIRMISH: PreparedPosition = {
  turn: 6,
  first: 'rust',
  side: 'rust',
  phase: 'move',
  complexes: [
    { side: 'rust', grade: 'inferior', hex: '1928', rp: 12 },
    { side: 'cobalt', grade: 'inferior', hex: '1911', rp: 9 },
  ],
  units: [
    { id: 'r1', side: 'rust', type: 'JB', hex: '1521' },
    { id: 'r2', side: 'rust', type: 'JB', hex: '1520' },
    { id: 'r3', side: 'rust', type: 'SB', hex: '1726' },
    { id: 'c1', side: 'cobalt', type: 'RB', hex: '1620' },
    { id: 'c2', side: 'cobalt', type: 'BB', hex: '1819' },
  ],
  programs: { rust: { JB: 'RB' }, cobalt: { BB: 'JB', RB: 'SB' } },
  sites: { 1726: 'A', 2328: 'C' },
  wrecks: [{ type: 'BB', hex: '1725' }],
};

export function skirmish(position: Partial<PreparedPosition> = {}, details: Partial<GameDetails> = {}) {
  const players = {
    rust: { name: 'Rust', control: 'human' },
    cobalt: { name: 'Cobalt', control: 'human' },
  } as const;
  // Cobalt's BB stands in the third.
  const scrapyards = { hexes: ['1214', '1514', '1819'], rp: 1 };
  const scenario = { ...STANDARD_SCENARIOS.basic, scrapyards, position: { ...SKIRMISH, ...position } };
  return newRecord(scenario, 1, { name: 'Skirmish', players, screen: 'shared', ...details });
}
