import { deepStrictEqual } from 'node:assert/strict';
import { describe, expect, test } from 'vitest';
import { positionOf } from '../../../../src/games/salvage-wars/rules/prepared/position-of.ts';
import {
  act,
  attackOdds,
  checkOrder,
  eventsFor,
  imagine,
  legalOrders,
  newGame,
  STANDARD_SCENARIOS,
  viewFor,
  type GameEvent,
  type GameState,
  type Order,
} from '../../../../src/index.ts';
import { eagerly } from '../../../support/eagerly.ts';
import { randomGame } from '../../../support/random-game.ts';
import { withOtherSecrets } from './invariants.ts';
import { game } from './support.ts';

const scenario = { ...STANDARD_SCENARIOS.intermediate, builtMissiles: true, lastTurn: 16 };
const steps = [...randomGame(scenario, 3, eagerly)];
const sample = steps.filter(({ before }, n) => n % 7 === 0 || before.phase === 'purchase');

function eventsOf(state: GameState, order: Order) {
  const result = act(state, order);
  return result.ok ? result.value.events : [];
}

describe('2.5 secrets', () => {
  test('never change a refusal, the legal orders or the odds', () => {
    const probes = sample.map(({ order }) => order);
    for (const { before } of sample) {
      const other = withOtherSecrets(before, before.side);
      const [view, otherView] = [before, other].map((state) => viewFor(state, before.side));
      const ids = before.units.map(({ id }) => id);
      const attacks = ids.flatMap((id) =>
        ids.map((target) => ({ type: 'attack', attackers: [id], target }) as const),
      );
      const orders = [...probes, ...(before.phase === 'attack' ? attacks : [])];
      const rulings = (position: Parameters<typeof checkOrder>[0]) =>
        orders.map((order) => checkOrder(position, order)?.message);
      deepStrictEqual(rulings(other), rulings(before));
      deepStrictEqual(rulings(view), rulings(before));
      deepStrictEqual(legalOrders(otherView), legalOrders(view));
      for (const target of ids)
        deepStrictEqual(attackOdds(otherView, [ids[0]], target), attackOdds(view, [ids[0]], target));
    }
    expect(sample.length).toBeGreaterThan(30);
  });

  test('never change the events that the other side sees', () => {
    const [first] = steps.filter(({ order }) => order.type === 'purchase');
    const setting = game([], { phase: 'factory' }).state;
    const pairs: [GameState, Order, Order][] = [
      [
        first.before,
        first.order,
        { type: 'purchase', units: ['TB'], programs: { BB: 'TB', JB: 'TB', RB: 'TB', LB: 'TB' } },
      ],
      [
        setting,
        { type: 'reprogram', unitType: 'BB', target: 'SB' },
        { type: 'reprogram', unitType: 'BB', target: 'BB' },
      ],
    ];
    for (const [state, ...orders] of pairs) {
      const [one, other] = orders.map((order) => eventsOf(state, order));
      for (const viewer of [state.side === 'rust' ? 'cobalt' : 'rust', 'public'] as const)
        expect(eventsFor(one, viewer)).toEqual(eventsFor(other, viewer));
      for (const viewer of [state.side, 'all'] as const)
        expect(eventsFor(one, viewer)).not.toEqual(eventsFor(other, viewer));
    }
  });

  test('include the dice to come, which no viewer sees', () => {
    const reseeded: GameEvent = { type: 'Reseeded', seed: 5 };
    const { state } = steps[100];
    expect(eventsFor([reseeded], 'all')).toEqual([]);
    expect(viewFor({ ...state, seed: 99, draws: 99 }, 'all')).toEqual(viewFor(state, 'all'));
  });

  test('are not given away by a prepared position in the scenario', () => {
    const [one, other] = (['SB', 'TB'] as const).map((BB) => game([], { programs: { rust: { BB } } }).state);
    for (const viewer of ['cobalt', 'public'] as const)
      expect(viewFor(one, viewer)).toEqual(viewFor(other, viewer));
  });
});

describe('imagine', () => {
  test('gives a state with the same View, in which the same orders work', () => {
    for (const { before, order } of sample) {
      const view = viewFor(before, before.side);
      const imagined = imagine(view, {}, 7);
      deepStrictEqual(viewFor(imagined, before.side), view);
      expect(act(imagined, order).ok).toBe(true);
    }
  });

  test('uses guesses only for what is not known, and has its own dice', () => {
    const { view } = game([], { programs: { cobalt: { BB: 'SB', JB: 'SB' } }, revealed: { cobalt: ['BB'] } });
    const imagined = imagine(view, { programs: { cobalt: { BB: 'TB', JB: 'TB' }, rust: { BB: 'TB' } } }, 7);
    expect(imagined).toMatchObject({
      seed: 7,
      programs: { cobalt: { BB: 'SB', JB: 'TB' }, rust: { BB: 'BB' } },
    });
    expect(Object.values(imagined.programs.cobalt)).not.toContain(null);
  });
});

/** Jobs, chits, wrecks and missiles are numbered afresh in a prepared position, and its debris is listed by kind. */
function gist({
  scenario: _s,
  serial: _n,
  enlisted: _e,
  forces: _f,
  seed: _d,
  draws: _r,
  debris,
  ...state
}: GameState) {
  const sorted = debris.toSorted((a, b) => a.item.kind.localeCompare(b.item.kind));
  return JSON.parse(JSON.stringify({ ...state, sorted }).replaceAll(/#\d+/g, ''));
}

test('any moment of play survives being written as a prepared position', () => {
  for (const { state } of steps) {
    const position = JSON.parse(JSON.stringify(positionOf(state)));
    expect(position === null).toBe(state.turn === 0 || state.phase === 'over');
    if (position) deepStrictEqual(gist(newGame({ ...scenario, position }, 1)), gist(state));
  }
});
