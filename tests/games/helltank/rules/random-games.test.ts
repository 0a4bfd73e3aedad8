import { expect, test } from 'vitest';
import { randomAt } from '../../../../src/core/dice.ts';
import { STANDARD_SCENARIOS } from '../../../../src/games/helltank/content/scenarios.ts';
import { checkOrder } from '../../../../src/games/helltank/rules/act.ts';
import { HELLTANK_RULES as rules } from '../../../../src/games/helltank/rules/contract.ts';
import { playOut } from '../../../../src/match/simulate/play-out.ts';

/** Chooses a kind of order first, or the many moves would crowd out all else. */
function randomPlayer(seed) {
  let draws = 0;
  const pick = (items) => items[Math.floor(randomAt(seed, draws++) * items.length)];
  return (view) => {
    const orders = rules.legalOrders(view).filter(({ type }) => type !== 'concede');
    const kinds = orders.map(({ type }) => type).filter((type) => type !== 'exit' || draws % 9 === 0);
    const kind = pick([...new Set(kinds)]);
    const order = pick(orders.filter(({ type }) => type === kind));
    expect(checkOrder(view, order)).toBeNull();
    return [order];
  };
}

const GAMES = Object.values(STANDARD_SCENARIOS).flatMap((scenario) =>
  scenario.periods.map((period) => ({ ...scenario, period })),
);

test.each(GAMES)(
  '$name in Period $period: random play ends, and its events rebuild its state',
  (scenario) => {
    const seed = GAMES.indexOf(scenario);
    const events = rules.openingEvents(scenario, seed);
    const state = playOut(rules, scenario, seed, {
      decide: randomPlayer(seed),
      onEntry: (entry) => events.push(...entry.events),
    });
    const rebuilt = rules.initialState(scenario, seed);
    for (const event of JSON.parse(JSON.stringify(events))) rules.apply(rebuilt, event);
    expect(state.outcome).not.toBeNull();
    expect(rebuilt).toEqual(state);
  },
);
