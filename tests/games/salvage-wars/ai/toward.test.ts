import { expect, test } from 'vitest';
import { moveToward } from '../../../../src/games/salvage-wars/ai/toward.ts';
import { distance } from '../../../../src/index.ts';
import { after, hexOf, position, viewOf } from './support.ts';

test('a group fills the hex and then its neighbours', () => {
  const state = position(['r1 JB 2523', 'r2 JB 2523', 'r3 JB 2422', 'r4 JB 2422', 'r5 JB 2524']);
  const moved = after(state, moveToward(viewOf(state), ['r1', 'r2', 'r3', 'r4', 'r5'], '2322'));
  expect(moved.units.map(({ hex }) => distance(hex, '2322')).sort((a, b) => a - b)).toEqual([0, 0, 1, 1, 1]);
});

test('a column does not block itself, whichever unit is named first', () => {
  const state = position(['r1 BB 2624', 'r2 BB 2624', 'r3 BB 2422', 'r4 BB 2422']);
  const moved = after(state, moveToward(viewOf(state), ['r1', 'r2', 'r3', 'r4'], '2220'));
  expect(moved.units.map(({ hex }) => hex)).toEqual(['2422', '2422', '2220', '2220']);
});

test('a unit sent at an enemy stops beside it, and one that is there stays', () => {
  const state = position(['r1 JB 2624', 'r2 JB 2221', 'c1 JB 2322']);
  const moved = after(state, moveToward(viewOf(state), ['r1', 'r2', 'c1'], '2322'));
  expect(distance(hexOf(moved, 'r1')!, '2322')).toBe(1);
  expect(hexOf(moved, 'r2')).toBe('2221');
});
