import { describe, expect, test } from 'vitest';
import { complexes, END, game, launch, move } from './support.ts';

const battery = (units: string[], home = {}, rules = {}) =>
  game(units, { phase: 'attack', ...complexes(home) }, rules);

describe('8.3 launching', () => {
  test.each([
    ['6 hexes off', 'c1 TB 2023', 'allowed'],
    ['7 hexes off', 'c1 TB 2022', '8.3 out-of-range'],
    ['at 1:2', 'c1 JB 2025', 'allowed'],
    ['below 1:2', 'c1 BB 2025', '8.2 poor-odds'],
    ['at a friend', 'r1 TB 2027', '8.3 not-a-bopper'],
  ])('%s', (_name, unit, ruling) => expect(battery([unit]).ruling(launch(unit.slice(0, 2)))).toBe(ruling));

  test('never at a complex, or a unit inside', () => {
    const g = game(['c1 TB 2026'], {
      phase: 'attack',
      ...complexes({}, {}, { side: 'cobalt', hex: '2026' }),
    });
    expect([g.ruling(launch('neutral')), g.ruling(launch('c1'))]).toEqual(['8.3 not-a-bopper', '2.3 inside']);
  });

  test('one for each launcher, striking at once within 3, and ignoring AE and AR', () => {
    const g = battery(['c1 JB 2026'], { grade: 'superior' });
    expect(g.give(launch('c1'), 1)).toEqual([
      'rust-bcpc launches ground missile at c1',
      'missile on c1, 3 to 3, rolls 1: AE',
    ]);
    expect(g.give(launch('c1'), 2).slice(1)).toEqual(['missile on c1, 3 to 3, rolls 2: AR']);
    expect([g.ruling(launch('c1')), g.state.missiles]).toEqual(['8.3 no-launcher', []]);
  });

  test('a DB draws an air missile', () => {
    expect(battery(['c1 DB 2027']).give(launch('c1'), 5)).toEqual([
      'rust-bcpc launches air missile at c1',
      'missile on c1, 12 to 6, rolls 5: DE',
      'c1 is wrecked in 2027: combat',
    ]);
  });

  test('beyond 3 it flies three steps, to the lowest number on a tie, and waits a turn', () => {
    const g = battery(['c1 TB 1824']);
    expect(g.give(launch('c1')).slice(1)).toEqual(['missile flies 1928 1827 1826']);
    expect(g.endTurn()).toEqual(['turn 6 for cobalt', 'move phase']);
    expect(g.endTurn(6).slice(0, 3)).toEqual([
      'turn 7 for rust',
      'missile on c1, 3 to 1, rolls 6: DE',
      'c1 is wrecked in 1824: combat',
    ]);
  });
});

describe('8.3 a missile in flight', () => {
  test.each([
    ['range', 'RB 2024', '2124 2224 2324'],
    ['odds', 'BB 1925', '2025'],
    ['inside', 'RB 2024', '1924'],
  ])('is lost to %s', (reason, unit, path) => {
    const g = game([`c1 ${unit}`], {
      phase: 'attack',
      ...complexes({}, {}, { side: 'cobalt', hex: '1924' }),
    });
    g.give(launch('c1'));
    g.give(END);
    g.give(move('c1', path));
    expect(g.endTurn()[1]).toBe(`missile is lost: ${reason}`);
    expect(g.state.missiles).toEqual([]);
  });

  test('strikes in launch order, and is lost if its target has gone', () => {
    const g = battery(['c1 TB 2024'], { grade: 'superior' });
    g.give(launch('c1'));
    g.give(launch('c1'));
    expect(g.nextTurn(6).slice(1, 4)).toEqual([
      'missile on c1, 3 to 1, rolls 6: DE',
      'c1 is wrecked in 2024: combat',
      'missile is lost: gone',
    ]);
  });

  test('8.8 drives its target away from the complex that launched it', () => {
    const missiles = [
      { side: 'rust', kind: 'ground', from: 'rust-bcpc', target: 'c1', hex: '1917' },
    ] as const;
    const g = game(['c1 JB 1918'], { side: 'cobalt', phase: 'attack', missiles });
    expect(g.give(END, 4)[2]).toBe('c1 retreats to 1917');
  });
});

describe('8.4 built missiles', () => {
  test('come out of the complex’s own supply, by kind', () => {
    const g = battery(
      ['c1 TB 2024', 'c2 DB 2024'],
      { grade: 'superior', missiles: { ground: 1, air: 0 } },
      { builtMissiles: true },
    );
    expect(g.ruling(launch('c2'))).toBe('8.4 no-missile');
    g.give(launch('c1'));
    expect(g.ruling(launch('c1'))).toBe('8.4 no-missile');
  });
});
