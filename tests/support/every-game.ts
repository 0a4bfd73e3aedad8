import { randomAt } from '../../src/core/dice.ts';
import { GAMES } from '../../src/games/index.ts';
import { HOTSEAT, startRecord } from '../../src/match/record.ts';

/** A legal order for any number. Its kind is drawn first, or the many moves would crowd out all else. */
export function someOrder(rules, view, n) {
  const pick = (items, draw) => items[Math.floor(randomAt(n, draw) * items.length)];
  // Leaving the map would soon end the game.
  const orders = rules.legalOrders(view).filter(({ type }) => type !== 'concede' && type !== 'exit');
  const kind = pick([...new Set(orders.map(({ type }) => type))], 0);
  return pick(
    orders.filter(({ type }) => type === kind),
    1,
  );
}

/** What to change in a game's empty notes. */
const NOTES = {
  'salvage-wars': { orders: { r1: { kind: 'hunt' } } },
  helltank: { units: { r1: { opFire: 3 } } },
  brikwars: { unattended: true },
};

async function sampleOf(load) {
  const game = await load();
  const { rules } = game;
  const { scenarios, defaultScenario } = await game.simulator();
  const scenario = scenarios.find(({ id }) => id === defaultScenario);
  const blank = startRecord(rules, scenario, 7, { name: 'Ann v Bo', ...HOTSEAT });
  const state = rules.initialState(scenario, 7);
  for (const event of blank.opening) rules.apply(state, event);
  const entries = [];
  let setup = 0;
  while (entries.length < setup + 50) {
    const { toAct, turn } = rules.status(state);
    const order = someOrder(rules, rules.viewFor(state, toAct), entries.length);
    entries.push({ order, events: rules.act(state, order).value });
    if (turn === 0) setup = entries.length;
  }
  const firstOrders = (length) => ({ ...blank, entries: entries.slice(0, length) });
  return {
    game,
    firstOrders,
    inPlay: firstOrders(setup),
    someNotes: { ...rules.noNotes, ...NOTES[game.id] },
  };
}

/** Each game on the table, with a random game of its default scenario: its first orders, and as set-up ends. */
export const EVERY_GAME = await Promise.all(Object.values(GAMES).map(sampleOf));
