import { describe, expect, test } from 'vitest';
import { attackOdds, viewFor, type Order } from '../../../../src/index.ts';
import { attack, END, game, type Game } from './support.ts';

const programs = { rust: { BB: 'RB', JB: 'RB', RB: 'RB', LB: 'RB' } } as const;
const reprogram: Order = { type: 'reprogram', unitType: 'JB', target: 'RB' };
const knownToCobalt = (g: Game) => viewFor(g.state, 'cobalt').programs.rust;
const SECRET = { BB: null, JB: null, RB: null, LB: null };

test.each([
  ['BB', 'allowed', '6.1 wrong-program'],
  ['JB', 'allowed', '6.1 wrong-program'],
  ['RB', 'allowed', '6.1 wrong-program'],
  ['LB', 'allowed', '6.1 wrong-program'],
  ['TB', 'allowed', 'allowed'],
  ['DB', 'allowed', 'allowed'],
  ['SB', '6.1 unarmed', '6.1 unarmed'],
])('6.1 a %s, where programs name RBs, against an RB, an SB and a complex', (type, named, other) => {
  const g = game([`r1 ${type} 1912`, 'r2 DB 1912', 'c1 RB 1913', 'c2 SB 1913'], {
    phase: 'attack',
    programs,
  });
  expect(['c1', 'c2', 'cobalt-bcpc'].map((target) => g.ruling(attack('r1 r2', target)))).toEqual([
    named,
    other,
    named,
  ]);
});

test.each([
  ['all are inside', ['r1 JB 2029', 'r2 JB 2029', 'r3 BB 1018', 'c1 JB 1505'], 'allowed'],
  ['the side has none', [], 'allowed'],
  ['one is outside', ['r1 JB 2029', 'r2 JB 2028'], '6.2 not-inside'],
])('6.2 reprogramming JBs when %s', (_name, units, ruling) => {
  expect(game(units, { phase: 'factory' }).ruling(reprogram)).toBe(ruling);
});

describe('6.3 a program', () => {
  test('shows when its type attacks a BOPPER, and only that program', () => {
    const g = game(['r1 JB 1018', 'c1 RB 1019'], { phase: 'attack', programs });
    expect(knownToCobalt(g)).toEqual(SECRET);
    expect(g.give(attack('r1', 'c1'), 3)).toEqual(['rust shows JB on RB', 'r1 on c1, 3 to 2, rolls 3: NE']);
    expect(knownToCobalt(g)).toEqual({ ...SECRET, JB: 'RB' });
  });

  test('stays secret after an attack on a complex', () => {
    const g = game(['r1 BB 1912'], { phase: 'attack', programs });
    g.give(attack('r1', 'cobalt-bcpc'), 3);
    expect(knownToCobalt(g)).toEqual(SECRET);
  });

  test('is secret again once set, even to the same target', () => {
    const g = game(['r1 JB 2029'], { phase: 'factory', programs, revealed: { rust: ['JB'] } });
    expect(knownToCobalt(g).JB).toBe('RB');
    expect(g.give(reprogram)).toEqual(['rust sets JB on RB']);
    g.give(END);
    expect(knownToCobalt(g)).toEqual(SECRET);
  });

  test('cannot be probed through the odds', () => {
    const view = viewFor(game(['r1 JB 1018', 'c1 RB 1019', 'c2 SB 1019'], { programs }).state, 'cobalt');
    expect(attackOdds(view, ['r1'], 'c1')).toMatchObject({ error: { code: 'secret-program' } });
    expect(attackOdds(view, ['r1'], 'c2')).toEqual(attackOdds(view, ['r1'], 'c1'));
  });
});
