import { STANDARD_SCENARIOS } from '../../src/games/salvage-wars/content/scenarios.ts';
import { newRecord, type SalvageRecord } from '../../src/games/salvage-wars/files/record.ts';
import { randomGame } from './random-game.ts';

/** A random game between two people as a record, to its end or for `most` orders. */
export function recordedGame(
  scenario = STANDARD_SCENARIOS.learning,
  seed = 7,
  most = Infinity,
): SalvageRecord {
  const entries = [];
  for (const { order, events } of randomGame(scenario, seed))
    if (entries.push({ order, events }) === most) break;
  const players = {
    rust: { name: 'Ann', control: 'human' },
    cobalt: { name: 'Bo', control: 'human' },
  } as const;
  return { ...newRecord(scenario, seed, { name: 'Ann v Bo', players, screen: 'shared' }), entries };
}
