import { PLAIN_SCENARIO, STANDARD_SCENARIOS } from '../../../../src/games/helltank/content/scenarios.ts';
import { act } from '../../../../src/games/helltank/rules/act.ts';
import { unexecuted } from '../../../../src/games/helltank/rules/execution.ts';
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

/** The map's outline with only what a test puts on it. Hexes 0707, 0808 and so on to 2727 make one row, west to east. */
export const field = ({ woods = [], town = [], canal = [], ...rest } = {}) => ({
  ...PLAIN_SCENARIO.map,
  terrain: { woods, town, canal },
  elevation: {},
  cliffs: [],
  roads: [],
  places: {},
  ...rest,
});

/** Takes "r1 tank 1010". An id's first letter gives the side. */
export function unit(text, more = {}) {
  const [id, type, hex] = text.split(' ');
  return { id, side: id.startsWith('r') ? 'rust' : 'cobalt', type, hex, ...more };
}

const unitsOf = (units) => units.map((each) => (typeof each === 'string' ? unit(each) : each));

/** A Gun for each side, far away, so that neither a loss nor an execution ends the game or the turn. */
const BYSTANDERS = ['r9 gun 3222', 'c9 gun 2233'];

/** As `gameOf`, on an open field unless `ground` says otherwise. */
export const duel = (units, { ground, ...options } = {}) =>
  gameOf(unitsOf([...units, ...BYSTANDERS]), { map: field(ground), ...options });

/** A printed scenario, from a position. */
export const within = (id, units, { position, ...options } = {}) =>
  gameOf(unitsOf(units), { ...STANDARD_SCENARIOS[id], position, ...options });

export const move = (id, ...path) => ({ type: 'move', unit: id, path });
export const done = (id) => ({ type: 'done', unit: id });
export const evade = (id) => ({ type: 'evade', unit: id });
export const exit = (id, edge) => ({ type: 'exit', unit: id, ...(edge && { edge }) });
export const fire = (id, target, weapon = 1) => ({ type: 'fire', unit: id, weapon, target });
export const shell = (id, hex, more = {}) => ({ type: 'fire', unit: id, weapon: 1, hex, ...more });
export const dodge = (...units) => ({ type: 'dodge', units });
/** Takes "c1", or "c1 2" for a second weapon. */
export const opFire = (...shots) => ({
  type: 'opFire',
  shots: shots.map((shot) => ({ unit: shot.split(' ')[0], weapon: Number(shot.split(' ')[1] ?? 1) })),
});

export const refusal = (state, order) => act(state, order).error?.code ?? null;
export const find = ({ units }, id) => units.find((each) => each.id === id);
export const lost = ({ losses }) => losses.map(({ id }) => id);
export const only = (events, type) => events.filter((event) => event.type === type);

/** Every unit does nothing until `turn` begins, or the game ends. */
export function waitUntil(start, turn) {
  let state = start;
  while (state.turn < turn && !state.outcome)
    ({ state } = play(state, done(state.executing ?? unexecuted(state, state.side)[0].id)));
  return state;
}

/** The other side does nothing until this unit may execute, in this turn or the next. */
export function turnOf(start, id) {
  const side = id.startsWith('r') ? 'rust' : 'cobalt';
  let state = start;
  while (state.side !== side || !unexecuted(state, side).some((each) => each.id === id))
    ({ state } = play(state, done(state.executing ?? unexecuted(state, state.side)[0].id)));
  return state;
}
