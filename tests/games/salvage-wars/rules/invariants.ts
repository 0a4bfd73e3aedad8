import { isDeepStrictEqual } from 'node:util';
import { equal, ok } from 'node:assert/strict';
import { enemyOf, SIDES } from '../../../../src/core/sides.ts';
import { byProgram, UNIT_TYPES, type Salvage } from '../../../../src/games/salvage-wars/rules/pieces.ts';
import { copyState } from '../../../../src/games/salvage-wars/rules/state.ts';
import { applyEvent, viewFor, type GameEvent, type GameState, type Side } from '../../../../src/index.ts';

const COSTS = { BB: 5, JB: 3, RB: 2, LB: 1, TB: 1, DB: 6, SB: 4 };

const total = (values: number[]) => values.reduce((sum, value) => sum + value, 0);

const rpIn = ({ complexes, units }: GameState) =>
  total([...complexes, ...units].map(({ rp }) => rp)) +
  total(complexes.flatMap(({ jobs }) => jobs.map(({ rpPaid }) => rpPaid)));

function rpChange(event: GameEvent) {
  if (event.type === 'BcpcPlaced' || event.type === 'Processed' || event.type === 'ScrapyardsPaid')
    return event.rp;
  if (event.type === 'Built') return -COSTS[event.unit.type];
  if (event.type === 'Destroyed') return -event.rp;
  return event.type === 'MissilesMade' ? -1 : 0;
}

function salvageIn({ debris, units, complexes }: GameState) {
  const jobs = complexes.flatMap((complex) => complex.jobs);
  return [
    ...debris.map(({ item }) => item),
    ...units.flatMap(({ chit, tow }) => [chit, tow]),
    ...complexes.flatMap(({ bay }) => bay),
    ...jobs.map(({ work }) => (work.kind === 'process' ? work.item : null)),
  ].filter((item): item is Salvage => item !== null);
}

/** RPs, chits and wrecks appear and vanish only where a rule says so. */
export function assertConserved(before: GameState, events: GameEvent[], after: GameState) {
  equal(rpIn(after), rpIn(before) + total(events.map(rpChange)), 'RPs');
  const items = new Map(salvageIn(before).map((item) => [item.id, item]));
  for (const event of events) {
    if (event.type === 'Processed') ok(items.delete(event.item.id));
    const made =
      event.type === 'Destroyed' ? event.wreck : event.type === 'PickedUp' && !event.loose && event.chit;
    if (!made) continue;
    ok(!items.has(made.id), `${made.id} is used twice`);
    items.set(made.id, made);
  }
  const found = salvageIn(after);
  ok(
    found.every((item) => isDeepStrictEqual(items.get(item.id), item) && items.delete(item.id)) &&
      items.size === 0,
    'chits and wrecks',
  );
  const counted = (type: string) => events.filter((event) => event.type === type).length;
  if (before.turn > 0)
    equal(after.units.length, before.units.length + counted('Built') - counted('Destroyed'));
}

/** 7.3, 7.5, 7.6 and 7.9, and nothing overdrawn. */
export function assertLawful({ units, complexes }: GameState) {
  equal(new Set(units.map(({ id }) => id)).size, units.length, 'ids');
  for (const unit of units) {
    const complex = complexes.find(({ hex }) => hex === unit.hex);
    const stack = units.filter(({ hex, type }) => hex === unit.hex && type !== 'DB');
    ok(complex ? complex.side === unit.side : stack.length <= 2, `stacking in ${unit.hex}`);
    ok(
      stack.every(({ side }) => side === stack[0].side),
      `enemies share ${unit.hex}`,
    );
    ok(unit.rp >= 0 && unit.rp <= 6 && !(unit.rp > 0 && unit.chit), `bins of ${unit.id}`);
  }
  for (const { id, rp, bp, launches, missiles } of complexes)
    ok(Math.min(rp, bp, launches, missiles.ground, missiles.air) >= 0, `${id} is overdrawn`);
}

/** As `deepStrictEqual` for plain data, but quick enough to run after every order. */
function same(one, other) {
  if (one === other) return true;
  if (!one || !other || typeof one !== 'object') return false;
  const keys = Object.keys(one);
  return keys.length === Object.keys(other).length && keys.every((key) => same(one[key], other[key]));
}

export function assertRebuilt(before: GameState, events: GameEvent[], after: GameState) {
  const rebuilt = copyState(before);
  for (const event of JSON.parse(JSON.stringify(events))) applyEvent(rebuilt, event);
  ok(same(rebuilt, after), 'the events rebuild the state');
}

/** The same game but for all that `side` may not know: the dice, and the enemy's programs and unrevealed purchase. */
export function withOtherSecrets(state: GameState, side: Side): GameState {
  const enemy = enemyOf(side);
  const programs = byProgram((type) => {
    const target = state.programs[enemy][type];
    return target === null || state.revealed[enemy][type]
      ? target
      : UNIT_TYPES[(UNIT_TYPES.indexOf(target) + 1) % 7];
  });
  const force =
    state.phase === 'purchase' && state.bought[enemy] ? { units: ['TB' as const] } : state.forces[enemy];
  return {
    ...state,
    seed: state.seed + 1,
    draws: state.draws + 1,
    programs: { ...state.programs, [enemy]: programs },
    forces: { ...state.forces, [enemy]: force },
  };
}

export function assertDiscreet(state: GameState) {
  for (const side of SIDES)
    ok(same(viewFor(withOtherSecrets(state, side), side), viewFor(state, side)), 'a View holds a secret');
}
