import { describe, expect, test } from 'vitest';
import { activeSide } from '../../../../src/games/helltank/rules/state.ts';
import { viewFor } from '../../../../src/games/helltank/rules/view.ts';
import {
  dodge,
  done,
  duel,
  evade,
  find,
  fire,
  lost,
  move,
  only,
  play,
  refusal,
  shell,
  unit,
} from './support.ts';

/** It has fired, so it is not asked to evade. */
const spent = (text, more) => unit(text, { used: [1], ...more });
const attacked = ({ events }) => only(events, 'ShotResolved').map(({ target }) => target.id);

describe('5.0: firing', () => {
  test.each([
    [3, dodge(), ['c1']],
    [4, dodge(), []],
    [1, dodge('c1'), ['c1']],
    [2, dodge('c1'), []],
  ])('5.1: a Tank rolls %i at a Hover that replies %j', (roll, reply, losses) => {
    const asked = play(
      duel(['r1 tank 1010', 'c1 hover 1212', 'c2 hover 1212'], { dice: [roll] }),
      fire('r1', 'c1'),
    ).state;
    expect([asked.phase, activeSide(asked), refusal(asked, dodge('c2'))]).toEqual([
      'evade',
      'cobalt',
      'not-attacked',
    ]);
    expect(lost(play(asked, reply).state)).toEqual(losses);
  });

  test('5.1: once in a turn, at an enemy, and never a shot known to be hopeless', () => {
    const start = duel(['r1 raider 1010', 'r2 tank 1111', spent('c1 tank 1212'), 'c2 helicopter 1212'], {
      dice: [6],
    });
    expect(['r2', 'c2'].map((id) => refusal(start, fire('r1', id)))).toEqual(['no-target', 'hopeless']);
    expect(refusal(play(start, fire('r1', 'c1')).state, fire('r1', 'c1'))).toBe('has-fired');
  });

  test('5.1: no die is rolled for a sure hit or a sure miss, unless the Helltank Hits chart needs it', () => {
    const rolls = (units, ...orders) =>
      only(play(duel(units, { dice: [5] }), ...orders).events, 'ShotResolved').map(({ roll, hit }) => [
        roll,
        hit,
      ]);
    expect(rolls(['r1 tank 1010', spent('c1 gun 1212')], fire('r1', 'c1'))).toEqual([[null, true]]);
    expect(rolls(['r1 tank 1010', 'c1 hawk 1212'], fire('r1', 'c1'), dodge('c1'))).toEqual([[null, false]]);
    expect(
      rolls([unit('r1 helltank 1010', { weapons: ['force'] }), 'c1 helltank 1010'], fire('r1', 'c1')),
    ).toEqual([[5, true]]);
  });

  test('5.2: a Gun attacks all in the hex, oldest first, and the firer’s side decides first whether to evade', () => {
    const start = duel(['c1 tank 1515', 'r1 gun 1010', 'r2 tank 1515', 'c2 tank 1616'], { dice: [3, 1] });
    const asked = play(start, shell('r1', '1515')).state;
    const askedAgain = play(asked, dodge('r2')).state;
    expect([activeSide(asked), activeSide(askedAgain)]).toEqual(['rust', 'cobalt']);
    expect(play(askedAgain, dodge()).state.losses).toMatchObject([
      { id: 'c1', cause: 'enemy' },
      { id: 'r2', cause: 'friend' },
    ]);
  });

  test('5.2: a Gun may aim at an empty hex, or at its own, where it spares itself', () => {
    const start = duel(['r1 gun 1010', spent('c1 tank 1010')]);
    expect(['1212', '1010'].map((hex) => attacked(play(start, shell('r1', hex))))).toEqual([[], ['c1']]);
  });

  test('5.3: each of several weapons fires once, at any point of the move', () => {
    const start = duel(['r1 mtt 1010', spent('c1 gun 1313'), spent('c2 gun 1515')]);
    const { state } = play(start, fire('r1', 'c1', 2), move('r1', '1111'));
    expect([2, 4].map((weapon) => refusal(state, fire('r1', 'c2', weapon)))).toEqual([
      'has-fired',
      'no-weapon',
    ]);
    expect(lost(play(state, fire('r1', 'c2', 3)).state)).toEqual(['c1', 'c2']);
  });
});

describe('7.0: line of fire', () => {
  // The line from 1010 to 1211 runs along the hexside between 1110 and 1111.
  test.each([
    ['7.2: through woods', '1212', { woods: ['1111'] }, 'no-line'],
    ['7.2: through a town', '1212', { town: ['1111'] }, 'no-line'],
    ['7.2: out of woods and into a town', '1212', { woods: ['1010'], town: ['1212'] }, null],
    ['7.2: over the canal', '1212', { canal: ['1111'] }, null],
    ['7.2: along one wooded hex', '1211', { woods: ['1111'] }, null],
    ['7.2: between woods and a town', '1211', { woods: ['1111'], town: ['1110'] }, 'no-line'],
    ['7.3: through a crest', '1212', { elevation: { 1: ['1111'] } }, 'no-line'],
    ['7.3: from crest to crest', '1212', { elevation: { 1: ['1010', '1212'] } }, null],
    ['7.3: along a slope', '1211', { elevation: { 1: ['1111'] }, woods: ['1110'] }, null],
    ['7.3: between two crests of one height', '1211', { elevation: { 1: ['1110', '1111'] } }, 'no-line'],
    ['7.5: into the next hex', '1111', { woods: ['1010', '1111', '1110', '1011'] }, null],
  ])('%s', (_name, hex, ground, code) => {
    expect(refusal(duel(['r1 tank 1010', `c1 tank ${hex}`], { ground }), fire('r1', 'c1'))).toBe(code);
  });

  test('7.4: units block nothing', () => {
    const start = duel(['r1 tank 1010', 'r2 helltank 1111', 'c2 helltank 1111', spent('c1 tank 1212')]);
    expect(attacked(play(start, fire('r1', 'c1')))).toEqual(['c1']);
  });

  test.each([
    ['gun', 'tank', null],
    ['launcher', 'tank', null],
    ['helicopter', 'tank', null],
    ['cruiser', 'tank', null],
    ['tank', 'helicopter', 'no-line'],
    ['adp', 'cruiser', 'no-line'],
  ])('7.6, 7.7: a %s fires over woods at a %s', (firer, target, code) => {
    const state = duel([`r1 ${firer} 1010`, `c1 ${target} 1212`], { ground: { woods: ['1111'] } });
    expect(refusal(state, fire('r1', 'c1'))).toBe(code);
  });

  test('7.8: a Force Cannon attacks all on its line and beside a hexside that it follows, but none in its own hex', () => {
    const others = [
      'r2 tank 1010',
      'r3 tank 1110',
      'c1 tank 1111',
      'c2 tank 1211',
      'c3 tank 1211',
      'c4 tank 1212',
    ];
    const start = duel([
      unit('r1 helltank 1010', { weapons: ['force'] }),
      ...others.map((text) => spent(text)),
    ]);
    expect(attacked(play(start, fire('r1', 'c2')))).toEqual(['r3', 'c1', 'c2', 'c3']);
    expect(attacked(play(start, fire('r1', 'c4')))).toEqual(['c1', 'c4']);
  });
});

describe('8.0: missile launchers', () => {
  test.each([
    ['pgm', 'ABCDEFG'],
    ['emf', 'ABC'],
    ['sleeper', 'DEFG'],
    ['quake', 'G'],
  ])('8.1: %s is there in Periods %s', (round, periods) => {
    const has = (period) => !refusal(duel(['r1 launcher 1010'], { period }), shell('r1', '1515', { round }));
    expect('ABCDEFG'.split('').filter(has).join('')).toBe(periods);
  });

  const mined = (units, mine, dice = [6, 6, 6]) =>
    duel(units, { dice, position: { mines: [{ side: 'cobalt', round: 'emf', hex: '1212', ...mine }] } });
  const MARCH = move('r1', '1111', '1212', '1313');

  test('8.3: emplacing attacks no one, and a side has at most one mine in a hex', () => {
    const start = duel(['r1 launcher 1010', 'r2 launcher 1010', 'c1 tank 1515'], { period: 'A' });
    const { state } = play(start, shell('r1', '1515', { round: 'emf' }), done('r1'), done('c1'));
    expect([state.draws, state.mineCount.rust]).toEqual([0, 1]);
    expect(refusal(state, shell('r2', '1515', { round: 'emf' }))).toBe('has-mine');
  });

  test('8.3: a minefield attacks all in its hex at −2, stops the move, and is gone', () => {
    const result = play(mined(['r1 hawk 1010', 'c1 gun 1212'], {}), MARCH);
    const { state } = result;
    expect([attacked(result), lost(state), find(state, 'r1').hex, state.mines]).toEqual([
      ['r1', 'c1'],
      ['c1'],
      '1212',
      [],
    ]);
    expect(refusal(state, move('r1', '1313'))).toBeNull();
  });

  test('8.3: a unit that a mine destroys has executed', () => {
    const { state } = play(mined(['r1 tank 1010'], {}), MARCH);
    expect([lost(state), activeSide(state), state.executing]).toEqual([['r1'], 'cobalt', null]);
  });

  test.each([
    ['its own side', 'tank', { side: 'rust' }, '1313'],
    ['an aircraft', 'helicopter', {}, '1313'],
    ['an aircraft, for a Sleeper', 'cruiser', { round: 'sleeper', triggers: ['cruiser'] }, '1313'],
    ['a Sleeper three hexes off', 'tank', { round: 'sleeper', hex: '1515' }, '1212'],
    [
      'a type that a Sleeper waits for',
      'tank',
      { round: 'sleeper', hex: '1515', triggers: ['tank'] },
      '1212',
    ],
    ['a type that it does not', 'ifv', { round: 'sleeper', hex: '1515', triggers: ['tank'] }, '1313'],
  ])('8.3, 8.4: where a march ends for %s', (_name, type, mine, hex) => {
    const { state } = play(mined([`r1 ${type} 1010`], mine), MARCH);
    expect([find(state, 'r1').hex, state.mines.length, state.phase]).toEqual([
      hex,
      hex === '1313' ? 1 : 0,
      'execute',
    ]);
  });

  test('8.4: a face-down unit sets off any Sleeper, which needs no line', () => {
    const mines = [{ side: 'cobalt', round: 'sleeper', hex: '1414', triggers: ['helltank'] }];
    const start = duel([unit('r1 ifv 1010', { faceDown: true })], {
      ground: { woods: ['1111', '1212'] },
      dice: [3],
      position: { mines },
    });
    expect(lost(play(start, move('r1', '1111')).state)).toEqual(['r1']);
  });

  test('8.4: mines go oldest first, until the mover is gone, and evading counts against them', () => {
    const mines = ['1414', '1313', '1212'].map((hex) => ({ side: 'cobalt', round: 'sleeper', hex }));
    const { state } = play(duel(['r1 tank 1010'], { dice: [3, 2], position: { mines } }), evade('r1'), MARCH);
    expect([lost(state), state.mines.map(({ hex }) => hex)]).toEqual([['r1'], ['1212']]);
  });

  test('8.5: a Quake attacks seven hexes, and its own launcher if that is in one', () => {
    const start = duel([
      'r1 launcher 1010',
      spent('c1 tank 1111'),
      spent('c2 tank 1212'),
      spent('c3 tank 1313'),
    ]);
    expect(attacked(play(start, shell('r1', '1111', { round: 'quake' })))).toEqual(['r1', 'c1', 'c2']);
  });
});

test.each([
  ['9.1', 'adp', ['laser'], 1, ['laser']],
  ['10.0', 'cruiser', ['gun', 'laser', 'helicopter'], 2, [null, 'laser', null]],
  [
    '11.2',
    'helltank',
    ['gun', 'gun', 'tank', 'tank', 'flak', 'laser'],
    5,
    [null, null, null, null, 'flak', null],
  ],
])('%s: a weapon of a %s is secret until it fires', (_rule, type, weapons, weapon, shown) => {
  const start = duel([unit(`r1 ${type} 1010`, { weapons }), spent('c1 hover 1212')]);
  const seen = (state) => find(viewFor(state, 'cobalt'), 'r1').weapons.map(({ kind }) => kind);
  expect(seen(start)).toEqual(weapons.map(() => null));
  expect(seen(play(start, fire('r1', 'c1', weapon)).state)).toEqual(shown);
});

describe('11.0: Helltanks', () => {
  /** A Gun hits for 2 Damage Points, and `dice` follow. */
  const shelled = (dice, more) =>
    play(duel(['r1 gun 1010', unit('c1 helltank 1515', more)], { dice: [1, ...dice] }), shell('r1', '1515'))
      .state;

  test('11.1, 11.3: it cannot evade, and goes at its 30th Damage Point with no more dice', () => {
    expect(find(shelled([2, 2, 3, 3], { damage: 27 }), 'c1').damage).toBe(29);
    const state = shelled([], { damage: 28 });
    expect([lost(state), state.draws]).toEqual([['c1'], 1]);
  });

  test('11.5: a 1 disables the weapon that the next die names, which shows its number but not its kind', () => {
    const { state } = play(shelled([1, 4, 1, 4, 3, 3]), done('r1'));
    const { weapons } = find(viewFor(state, 'rust'), 'c1');
    expect(weapons.map(({ disabled, kind }) => disabled && kind)).toEqual([
      false,
      false,
      false,
      null,
      false,
      false,
    ]);
    expect([state.draws, refusal(state, fire('c1', 'r1', 4))]).toEqual([7, 'disabled']);
  });

  test.each([
    [[1, 1], ['c1']],
    [[1, 2], []],
  ])('11.6: a critical roll of %j comes after the dice for weapons', (critical, losses) => {
    expect(lost(shelled([5, 5, ...critical]))).toEqual(losses);
  });
});
