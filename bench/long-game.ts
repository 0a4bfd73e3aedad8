import { STANDARD_SCENARIOS } from '../src/index.ts';
import { recordedGame } from '../tests/support/recorded-game.ts';

const { advanced } = STANDARD_SCENARIOS;
const { combat } = advanced.ruleset;

/** Advanced with no last turn, and BCPCs that take no damage. */
const ENDLESS = {
  ...advanced,
  lastTurn: null,
  ruleset: { ...advanced.ruleset, combat: { ...combat, damage: { DR: 0, DE: 0 } } },
};

/** The first seed's random game that lasts this many orders. */
export function longGame(orders: number) {
  for (let seed = 1; ; seed++) {
    const record = recordedGame(ENDLESS, seed, orders);
    if (record.entries.length === orders) return record;
  }
}
