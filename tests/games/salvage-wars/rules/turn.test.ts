import { describe, expect, test } from 'vitest';
import { controlRating } from '../../../../src/games/salvage-wars/rules/factory/limits.ts';
import { attack, complexes, END, game, launch, many, move } from './support.ts';

describe('4.1 the turn', () => {
  test('runs factory, move and attack for the first player, then for the second', () => {
    const g = game(['r1 TB 1018', 'c1 TB 1505'], {
      phase: 'factory',
      first: 'rust',
      ...complexes({ rp: 5 }, { rp: 5 }),
    });
    expect(Array.from({ length: 6 }, () => g.give(END).join(', '))).toEqual([
      'move phase',
      'attack phase',
      'turn 6 for cobalt, factory phase',
      'move phase',
      'attack phase',
      'turn 7 for rust, factory phase',
    ]);
  });

  test('passes over phases with nothing to decide, but never the attack phase', () => {
    expect(game(['r1 TB 1018'], { phase: 'attack' }).give(END)).toEqual([
      'turn 6 for cobalt',
      'move phase',
      'attack phase',
    ]);
  });

  test('stops in the factory before production if a program can be changed', () => {
    expect(game(['c1 JB 1911'], { turn: 2, phase: 'attack' }).give(END)).toEqual([
      'turn 2 for cobalt',
      'factory phase',
    ]);
  });

  test('refuses orders out of phase, and for the other side', () => {
    const g = game(['r1 TB 1018', 'c1 TB 1019']);
    expect([g.ruling(attack('r1', 'c1')), g.ruling(move('c1', '1020'))]).toEqual([
      '4.1 wrong-phase',
      '4.1 not-yours',
    ]);
    g.give(END);
    expect(
      [move('r1', '1017'), attack('c1', 'r1'), launch('r1', 'cobalt-bcpc')].map((order) => g.ruling(order)),
    ).toEqual(['4.1 wrong-phase', '4.1 not-yours', '2.3 not-yours']);
  });

  test('allows no launch once anything has attacked', () => {
    const g = game(['r1 TB 1018', 'c1 TB 1019', 'c2 TB 2027'], { phase: 'attack' });
    g.give(attack('r1', 'c1'), 3);
    expect(g.ruling(launch('c2'))).toBe('4.1 combat-begun');
    g.nextTurn();
    g.give(END);
    expect(g.ruling(launch('c2'))).toBe('allowed');
  });
});

describe('4.2 control', () => {
  test('is summed over the complexes held, by their recorded damage', () => {
    const ratings = [0, 1, 2, 3, 4, 5].map((damage) =>
      controlRating(game([], complexes({ damage, pendingDamage: 2 }, {}, { side: 'rust' })).state, 'rust'),
    );
    expect(ratings).toEqual([20, 20, 16, 16, 12, 12]);
  });

  test('makes a side scrap its excess, before its missiles strike', () => {
    const missiles = [
      { side: 'rust', kind: 'ground', from: 'rust-bcpc', target: 'c1', hex: '2026' },
    ] as const;
    const g = game([...many(9, 'TB', '2029'), 'r10 BB 1018', 'c1 JB 2024'], {
      side: 'cobalt',
      phase: 'attack',
      missiles,
      ...complexes({ damage: 3, pendingDamage: 1 }),
    });
    expect(g.give(END)).toEqual(['rust-bcpc has 4 damage', 'turn 7 for rust']);
    expect([g.ruling(END), g.ruling({ type: 'scrap', unit: 'c1' })]).toEqual([
      '4.2 over-control',
      '4.1 not-yours',
    ]);
    expect(g.give({ type: 'scrap', unit: 'r10' })).toEqual(['r10 is wrecked in 1018: scrapped']);
    expect(g.give({ type: 'scrap', unit: 'r1' }, 3)).toEqual([
      'r1 is wrecked in the bay of rust-bcpc: scrapped',
      'missile on c1, 3 to 3, rolls 3: NE',
      'factory phase',
    ]);
    expect(g.ruling({ type: 'scrap', unit: 'r2' })).toBe('4.2 wrong-phase');
  });
});
