import { bySide } from '../src/core/sides.ts';
import { STANDARD_SCENARIOS } from '../src/index.ts';
import { recordedGame } from '../tests/support/recorded-game.ts';

const { advanced } = STANDARD_SCENARIOS;
const { ruleset, sides } = advanced;

/** Advanced with no last turn, BCPCs that take no damage, and RPs enough to keep building. */
const ENDLESS = {
  ...advanced,
  lastTurn: null,
  sides: bySide((side) => ({ ...sides[side], rp: 9999 })),
  ruleset: { ...ruleset, combat: { ...ruleset.combat, damage: { DR: 0, DE: 0 } } },
};

/** A random game of this many orders. */
export function longGame(orders: number) {
  const record = recordedGame(ENDLESS, 1, orders);
  if (record.entries.length < orders)
    throw new Error(`The game ended after ${record.entries.length} orders.`);
  return record;
}
