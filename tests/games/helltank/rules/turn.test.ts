import { describe, expect, test } from 'vitest';
import { act } from '../../../../src/games/helltank/rules/act.ts';
import { activeSide } from '../../../../src/games/helltank/rules/state.ts';
import { undoBarrier } from '../../../../src/games/helltank/rules/visibility.ts';
import {
  dodge,
  done,
  duel,
  evade,
  exit,
  find,
  fire,
  gameOf,
  move,
  play,
  refusal,
  unit,
  waitUntil,
} from './support.ts';

describe('3.0: the turn', () => {
  test.each([
    [[4, 2], 'rust'],
    [[1, 5], 'cobalt'],
    [[3, 3, 6, 6, 2, 4], 'cobalt'],
  ])('3.1: initiative rolls of %j go to %s', (dice, side) => {
    const state = duel([], { dice, position: { side: undefined } });
    expect([activeSide(state), state.draws]).toEqual([side, dice.length]);
  });

  test('3.2: the sides alternate, and then one executes all that it has left', () => {
    let state = duel(['r1 tank 1010', 'r2 tank 1010']);
    const sides = ['r1', 'c9', 'r2'].map((id) => activeSide((state = play(state, done(id)).state)));
    expect([sides, state.turn, play(state, done('r9')).state.turn]).toEqual([
      ['cobalt', 'rust', 'rust'],
      1,
      2,
    ]);
  });

  test('3.2: one unit executes at a time, once in a turn, and only for its own side', () => {
    const start = duel(['r1 tank 1010', 'r2 tank 1010']);
    expect(refusal(start, done('c9'))).toBe('no-unit');
    expect(refusal(play(start, move('r1', '1111')).state, move('r2', '1111'))).toBe('other-executing');
    expect(refusal(play(start, done('r1'), done('c9')).state, move('r1', '1111'))).toBe('executed');
  });

  test('3.2: a unit may move, fire and move again, within one allowance', () => {
    const start = duel(['r1 tank 1010', 'c1 gun 1515']);
    const { state } = play(start, move('r1', '1111'), fire('r1', 'c1'), dodge(), move('r1', '1010', '0909'));
    expect([find(state, 'r1').hex, refusal(state, move('r1', '0808'))]).toEqual(['0909', 'no-mp']);
  });

  test('3.3: a new turn clears every marker', () => {
    const { state } = play(
      duel(['r1 tank 1010', 'c1 ifv 1414'], { dice: [6] }),
      fire('r1', 'c1'),
      dodge('c1'),
      move('r1', '0909'),
    );
    const { units } = waitUntil(state, 2);
    expect(
      units.filter(
        (each) => each.executed || each.evading || each.fired || each.ticks || each.weapons[0].used,
      ),
    ).toEqual([]);
  });

  test('a bare position ends when a side loses its last unit', () => {
    const { state } = play(
      gameOf([unit('r1 tank 0707'), unit('c1 gun 0808')], { dice: [1] }),
      fire('r1', 'c1'),
      dodge(),
    );
    expect(state.outcome).toMatchObject({ winner: 'rust', reason: 'eliminated', level: 'decisive' });
    expect(refusal(state, done('r1'))).toBe('game-over');
  });

  test('either side may concede, and no order changes the state that it was given', () => {
    const start = duel(['r1 tank 1010']);
    const before = JSON.stringify(start);
    expect(play(start, move('r1', '1111'), { type: 'concede', side: 'cobalt' }).state.outcome.winner).toBe(
      'rust',
    );
    expect(play(start, { type: 'concede' }).state.outcome.winner).toBe('cobalt');
    expect(JSON.stringify(start)).toBe(before);
  });

  test.each([null, {}, { type: 'move', unit: 'r1' }, { type: 'fire', unit: 'r1', weapon: '1' }])(
    '%j is a bad order',
    (order) => {
      expect(act(duel(['r1 tank 1010']), order).error.code).toBe('bad-order');
    },
  );
});

describe('4.0: movement', () => {
  test('4.1: there is no free first hex, and a path must be whole and on the map', () => {
    const state = duel(['r1 tank 0707'], { ground: { canal: ['0808'] } });
    const paths = [['0808'], ['0909'], ['0606'], []];
    expect(paths.map((path) => refusal(state, move('r1', ...path)))).toEqual([
      'no-mp',
      'broken-path',
      'off-map',
      'no-path',
    ]);
  });

  test('4.1: a Tank goes nine highway hexes, and not ten', () => {
    const road = Array.from({ length: 11 }, (_, n) => String(1010 + 101 * n));
    const state = duel(['r1 tank 1010'], { ground: { roads: [road] } });
    expect([9, 10].map((steps) => refusal(state, move('r1', ...road.slice(1, steps + 1))))).toEqual([
      null,
      'no-mp',
    ]);
  });

  test('4.2: evading comes first in an execution, gives the EMA, and bars firing', () => {
    const start = duel(['r1 tank 1010', 'c1 gun 1515']);
    expect(refusal(play(start, move('r1', '1111')).state, evade('r1'))).toBe('begun');
    const { state } = play(start, evade('r1'), move('r1', '1111', '1212', '1313', '1414'));
    expect(refusal(state, fire('r1', 'c1'))).toBe('evading');
  });

  test('4.2: a unit that has fired cannot evade, and is not asked to', () => {
    expect(refusal(duel([unit('r1 tank 1010', { used: [1] })]), evade('r1'))).toBe('has-fired');
    expect(
      play(duel(['r1 tank 1010', unit('c1 tank 1212', { used: [1] })]), fire('r1', 'c1')).state.phase,
    ).toBe('execute');
  });

  test('4.2: a unit that evades under fire may still move its EMA', () => {
    const { state } = play(
      duel(['r1 tank 1010', 'c1 tank 1414'], { dice: [3] }),
      fire('r1', 'c1'),
      dodge('c1'),
      done('r1'),
    );
    expect(refusal(state, move('c1', '1515', '1616', '1717', '1818'))).toBeNull();
  });

  test('4.3: any number of units may share a hex', () => {
    const { state } = play(
      duel(['r1 tank 1010', 'r2 tank 1111', 'c1 gun 1111']),
      move('r1', '1111', '1212', '1111'),
    );
    expect(state.units.filter(({ hex }) => hex === '1111')).toHaveLength(3);
  });

  test('13.3: a unit that is due must enter, on its own edge, and pays for the terrain there', () => {
    const reserves = [1, 2].map((turn) => ({
      id: `r${turn}`,
      side: 'rust',
      type: 'tank',
      turn,
      edge: 'west',
    }));
    const state = duel([], { ground: { town: ['0707'], roads: [['0707', '0808']] }, position: { reserves } });
    const orders = [done('r1'), move('r1', '2727'), move('r2', '0707'), fire('r1', 'c9')];
    expect(orders.map((order) => refusal(state, order))).toEqual([
      'must-enter',
      'wrong-edge',
      'not-due',
      'off-map',
    ]);
    expect(find(play(state, move('r1', '0707', '0808')).state, 'r1').ticks).toBe(140);
  });

  test('13.4: leaving costs the hex’s terrain, ends the execution, and in a corner needs an edge', () => {
    const start = duel(['r1 tank 0808', 'r2 tank 1202'], { ground: { town: ['0707'] } });
    expect(refusal(start, exit('r1'))).toBe('not-on-edge');
    expect(refusal(play(start, move('r1', '0707')).state, exit('r1'))).toBe('no-mp');
    expect([undefined, 'south'].map((edge) => refusal(start, exit('r2', edge)))).toEqual([
      'corner',
      'not-on-edge',
    ]);
    const { state } = play(start, exit('r2', 'north'));
    expect([find(state, 'r2'), state.losses, activeSide(state)]).toEqual([undefined, [], 'cobalt']);
  });
});

test.each([
  ['a plain move', ['r1 tank 1010'], [], move('r1', '1111'), false],
  ['a ground move while the enemy has a mine', ['r1 tank 1010'], ['cobalt'], move('r1', '1111'), true],
  ['a flight while the enemy has a mine', ['r1 helicopter 1010'], ['cobalt'], move('r1', '1111'), false],
  ['a ground move while only its own side has one', ['r1 tank 1010'], ['rust'], move('r1', '1111'), false],
  ['a move that pauses', ['r1 tank 1010', 'c1 tank 1515'], [], move('r1', '1111'), true],
  ['a roll', ['r1 tank 1010', unit('c1 tank 1212', { used: [1] })], [], fire('r1', 'c1'), true],
  ['turning face up', [unit('r1 tank 1010', { faceDown: true })], [], move('r1', '1111'), true],
  ['passing play', ['r1 tank 1010'], [], done('r1'), true],
])('undo after %s', (_name, units, owners, order, barred) => {
  const mines = owners.map((side) => ({ side, round: 'emf', hex: '2020' }));
  expect(undoBarrier(play(duel(units, { position: { mines } }), order).events) !== null).toBe(barred);
});
