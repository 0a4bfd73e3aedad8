import fc from 'fast-check';
import { expect, test } from 'vitest';
import { act, legalOrders, newGame, STANDARD_SCENARIOS, viewFor, type Order } from '../../../../src/index.ts';
import { eagerly } from '../../../support/eagerly.ts';
import { randomGame } from '../../../support/random-game.ts';
import { assertLawful } from './invariants.ts';
import { game } from './support.ts';

test.each([
  [null, '"type"'],
  ['endPhase', '"type"'],
  [{ type: 'constructor' }, '"type"'],
  [{ type: 'move', unit: 'r1' }, '"path"'],
  [{ type: 'move', unit: 'r1', path: [1019] }, '"path"'],
  [{ type: 'attack', attackers: 'r1', target: 'c1' }, '"attackers"'],
  [{ type: 'loadRp', unit: 'r1', rp: -1 }, '"rp"'],
  [{ type: 'loadRp', unit: 'r1', rp: 0.5 }, '"rp"'],
  [{ type: 'openJob', complex: 'rust-bcpc', job: { kind: 'build', type: 'XB' }, bp: 1 }, '"job"'],
  [{ type: 'purchase', units: ['BB'], programs: { BB: 'BB' } }, '"programs"'],
])('the malformed order %j is refused, naming %s', (order, field) => {
  expect(act(game(['r1 SB 2029']).state, order as Order)).toMatchObject({
    error: { code: 'bad-order', message: expect.stringContaining(field) },
  });
});

const steps = [
  ...randomGame({ ...STANDARD_SCENARIOS.intermediate, builtMissiles: true, lastTurn: 12 }, 5, eagerly),
];

test('a real order with one field spoiled is carried out lawfully or refused with its rule, and never changes its input', () => {
  const plausible = fc.constantFrom(
    '__proto__',
    'toString',
    '',
    'r1',
    'c1',
    'neutral',
    '1726',
    0,
    99,
    2 ** 53,
    [],
    ['r1', 'neutral'],
  );
  const property = fc.property(
    fc.nat(steps.length - 1),
    fc.nat(),
    fc.oneof(plausible, fc.jsonValue()),
    (step, field, value) => {
      const { before, order } = steps[step];
      const keys = Object.keys(order);
      const snapshot = JSON.stringify({ ...before, scenario: null });
      const result = act(before, { ...order, [keys[field % keys.length]]: value });
      if (result.ok) assertLawful(result.value.state);
      else expect(result.error.message).toMatch(/\. \(rule \d+\.\d+\)$/);
      expect(JSON.stringify({ ...before, scenario: null })).toBe(snapshot);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('every legal order is accepted, and the waiting side has none', () => {
  for (const { before } of steps.filter((_, n) => n % 9 === 0)) {
    expect(legalOrders(viewFor(before, before.side)).filter((order) => !act(before, order).ok)).toEqual([]);
    expect(legalOrders(viewFor(before, before.side === 'rust' ? 'cobalt' : 'rust'))).toEqual([]);
  }
});

test.each([0.5, NaN, 2 ** 53])('%d is no seed', (seed) => {
  expect(() => newGame(STANDARD_SCENARIOS.basic, seed)).toThrow('whole number');
});
