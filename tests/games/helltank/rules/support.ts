import { PLAIN_SCENARIO } from '../../../../src/games/helltank/content/scenarios.ts';
import { act } from '../../../../src/games/helltank/rules/act.ts';
import { newGame } from '../../../../src/games/helltank/rules/new-game.ts';

/** A game of a bare position in which Rust executes next, unless `position` says otherwise. */
export const gameOf = (units, { dice = [], period = 'G', position = {}, ...scenario } = {}) =>
  newGame(
    { ...PLAIN_SCENARIO, period, ...scenario, position: { turn: 1, side: 'rust', units, ...position } },
    1,
    { dice },
  );

/** The state after these orders, and their events. It throws if one is refused. */
export function play(start, ...orders) {
  let state = start;
  const events = [];
  for (const order of orders) {
    const result = act(state, order);
    if (!result.ok) throw new Error(`${JSON.stringify(order)}: ${result.error.message}`);
    state = result.value.state;
    events.push(...result.value.events);
  }
  return { state, events };
}
