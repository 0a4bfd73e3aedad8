import { expect, test } from 'vitest';
import { nextRoll } from '../../../../src/core/dice.ts';
import { newGame, STANDARD_SCENARIOS } from '../../../../src/index.ts';

const rolls = (seed: number, length: number) =>
  Array.from({ length }, (_, draws) => nextRoll({ seed, draws }));

function chiSquared(outcomes: unknown[], kinds: number) {
  const counts = new Map<unknown, number>();
  for (const outcome of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const expected = outcomes.length / kinds;
  return [...counts.values()].reduce((sum, seen) => sum + (seen - expected) ** 2 / expected, 0);
}

/** A fair source stays under these 999 times in 1,000, by the number of outcomes. */
const FAIR = { 4: 16.3, 6: 20.5, 36: 66.6 };

const pairsOf = (dice: number[]) => dice.flatMap((die, n) => (n % 2 ? [`${dice[n - 1]}${die}`] : []));

test.each([0, 1, -1, 2 ** 40])(
  'the dice of seed %d are even, and each is independent of the last',
  (seed) => {
    const dice = rolls(seed, 36_000);
    expect(new Set(dice)).toEqual(new Set([1, 2, 3, 4, 5, 6]));
    expect(chiSquared(dice, 6)).toBeLessThan(FAIR[6]);
    expect(chiSquared(pairsOf(dice), 36)).toBeLessThan(FAIR[36]);
  },
);

test('neighbouring seeds give unrelated dice', () => {
  const firsts = Array.from({ length: 36_000 }, (_, seed) => nextRoll({ seed, draws: 0 }));
  expect(chiSquared(pairsOf(firsts), 36)).toBeLessThan(FAIR[36]);
});

test('3.1 the first chit is of each letter equally often', () => {
  const drawn = Array.from({ length: 1000 }, (_, seed) => newGame(STANDARD_SCENARIOS.basic, seed).drawn);
  expect(chiSquared(drawn, 4)).toBeLessThan(FAIR[4]);
});

// Saved games rely on these: if they change, every game in progress gets other dice.
test.each([
  [1, '53121445544115654364'],
  [-7, '46555623461332441252'],
  [1099511627777, '61555211522312341556'],
])('the dice of seed %d never change', (seed, dice) => expect(rolls(seed, 20).join('')).toBe(dice));
