import { describe, expect, test } from 'vitest';
import { activeSide } from '../../../../src/games/helltank/rules/state.ts';
import {
  dodge,
  done,
  duel,
  evade,
  exit,
  find,
  fire,
  lost,
  move,
  only,
  opFire,
  play,
  refusal,
  unit,
} from './support.ts';

const MISSES = { dice: [6, 6, 6, 6] };
const MARCH = move('r1', '1111', '1212', '1313');
const where = ({ state }) => [state.phase, find(state, 'r1').hex];

describe('6.1: opportunity fire', () => {
  const start = duel(['r1 tank 1010', 'c1 tank 1616', 'c2 tank 1616'], MISSES);

  test('a move pauses in each hex within range, and goes on if the other side declines', () => {
    const paused = play(start, MARCH);
    expect([...where(paused), activeSide(paused.state)]).toEqual(['opFire', '1212', 'cobalt']);
    expect(refusal(paused.state, done('r1'))).toBe('wrong-phase');
    expect(where(play(paused.state, opFire()))).toEqual(['opFire', '1313']);
    expect(where(play(paused.state, opFire(), opFire()))).toEqual(['execute', '1313']);
  });

  test('a shot stops the move, its target cannot evade, and it may go on and be fired on again', () => {
    const stopped = play(start, MARCH, opFire('c1'));
    expect(where(stopped)).toEqual(['execute', '1212']);
    const { state } = play(stopped.state, move('r1', '1313'));
    expect(['c1', 'c2'].map((id) => refusal(state, opFire(id)))).toEqual(['has-fired', null]);
  });

  test('a volley is declared whole, so a shot can be wasted, and the loss ends the execution', () => {
    const { state, events } = play({ ...start, dice: [1, 1] }, MARCH, opFire('c1', 'c2'));
    expect([only(events, 'ShotResolved').length, lost(state), activeSide(state)]).toEqual([
      2,
      ['r1'],
      'cobalt',
    ]);
    expect(find(state, 'c2').weapons[0].used).toBe(true);
  });

  test('every die to hit comes before any damage', () => {
    const game = duel(['r1 helltank 1010', 'c1 mtt 1515'], { dice: [3, 3, 1, 5, 2] });
    const { events } = play(game, move('r1', '1111'), opFire('c1 1', 'c1 2'));
    expect(only(events, 'Damaged').map(({ rolls }) => rolls)).toEqual([[1, 5], [2]]);
  });

  test('a weapon fires once in a volley, and only the other side’s units do', () => {
    const { state } = play(start, MARCH);
    expect([opFire('c1', 'c1'), opFire('r9')].map((order) => refusal(state, order))).toEqual([
      'has-fired',
      'no-unit',
    ]);
  });

  test('mines go first, and the rest of the path is dropped', () => {
    const mines = [{ side: 'cobalt', round: 'sleeper', hex: '1515' }];
    const paused = play(duel(['r1 tank 1010', 'c1 tank 1616'], { ...MISSES, position: { mines } }), MARCH);
    expect([paused.state.mines, ...where(paused)]).toEqual([[], 'opFire', '1212']);
    expect(where(play(paused.state, opFire()))).toEqual(['execute', '1212']);
  });
});

describe('6.2: who may OpFire', () => {
  const helltank = (kind) =>
    unit('c1 helltank 1313', { weapons: [kind], revealed: [1], disabled: [2, 3, 4, 5, 6] });

  test.each([
    ['a unit that has executed', unit('c1 tank 1313', { executed: true }), true],
    ['one that has fired', unit('c1 tank 1313', { used: [1] }), false],
    ['one with a weapon left', unit('c1 mtt 1313', { used: [1, 3] }), true],
    ['one that is evading', unit('c1 tank 1313', { evading: true }), false],
    ['a Gun', 'c1 gun 1313', false],
    ['a launcher', 'c1 launcher 1313', false],
    ['a Force Cannon', helltank('force'), false],
    ['a Helltank’s tank weapon', helltank('tank'), true],
    [
      'a known Laser, which cannot hit a Tank',
      unit('c1 adp 1313', { weapons: ['laser'], revealed: [1] }),
      false,
    ],
    ['a secret Laser, which might be Flak', unit('c1 adp 1313', { weapons: ['laser'] }), true],
    ['a face-down Gun, which might be anything', unit('c1 gun 1313', { faceDown: true }), true],
  ])('does a Tank’s move pause for %s?', (_name, watcher, pauses) => {
    expect(play(duel(['r1 tank 1010', watcher]), move('r1', '1111')).state.phase === 'opFire').toBe(pauses);
  });

  test('a pause that was a bluff allows no shot', () => {
    const { state } = play(
      duel(['r1 tank 1010', unit('c1 gun 1313', { faceDown: true })]),
      move('r1', '1111'),
    );
    expect(refusal(state, opFire('c1'))).toBe('no-op-fire');
  });

  test('there is no pause without a line, or for a shot that evasion makes hopeless', () => {
    expect(
      where(play(duel(['r1 tank 1010', 'c1 tank 1515'], { ground: { woods: ['1414'] } }), MARCH)),
    ).toEqual(['execute', '1313']);
    expect(where(play(duel(['r1 hawk 1010', 'c1 tank 1515']), evade('r1'), MARCH))).toEqual([
      'execute',
      '1313',
    ]);
  });

  test('a unit that has OpFired may move, but may neither fire nor evade', () => {
    const { state } = play(
      duel(['r1 tank 1010', 'c1 tank 1515'], MISSES),
      move('r1', '1111'),
      opFire('c1'),
      done('r1'),
    );
    expect([move('c1', '1616'), fire('c1', 'r1'), evade('c1')].map((order) => refusal(state, order))).toEqual(
      [null, 'has-fired', 'has-fired'],
    );
  });
});

test('6.3: firing and leaving the map draw no OpFire, and entering it does', () => {
  const reserves = [{ id: 'r2', side: 'rust', type: 'tank', turn: 1, edge: 'west' }];
  const start = duel(['r1 tank 0707', 'c1 tank 0909'], { ...MISSES, position: { reserves } });
  expect(play(start, fire('r1', 'c1'), dodge(), exit('r1')).state).toMatchObject({
    phase: 'execute',
    side: 'cobalt',
    losses: [],
  });
  expect(play(start, move('r2', '0707')).state.phase).toBe('opFire');
});

describe('6.4: the bonus shot in a unit’s own hex', () => {
  const entered = (watcher) => play(duel(['r1 helicopter 1010', watcher], MISSES), move('r1', '1111')).state;

  test('a unit that has fired still has it, but not one that is evading or a Gun', () => {
    expect(refusal(entered(unit('c1 tank 1111', { used: [1] })), opFire('c1'))).toBeNull();
    expect(
      [unit('c1 tank 1111', { evading: true }), 'c1 gun 1111'].map((watcher) => entered(watcher).phase),
    ).toEqual(['execute', 'execute']);
  });

  test('it uses up no weapon, but bars evading', () => {
    const { state } = play(entered('c1 tank 1111'), opFire('c1'), done('r1'));
    expect([fire('c1', 'r1'), evade('c1')].map((order) => refusal(state, order))).toEqual([
      null,
      'has-fired',
    ]);
  });

  test('several shots from one unit are normal ones', () => {
    const state = entered(unit('c1 mtt 1111', { used: [1] }));
    expect([opFire('c1 1'), opFire('c1 1', 'c1 2')].map((order) => refusal(state, order))).toEqual([
      null,
      'has-fired',
    ]);
    expect(find(play(state, opFire('c1 2', 'c1 3')).state, 'c1').weapons.map(({ used }) => used)).toEqual([
      true,
      true,
      true,
    ]);
  });
});
