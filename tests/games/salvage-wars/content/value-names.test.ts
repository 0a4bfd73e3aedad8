import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { valueName } from '../../../../src/games/salvage-wars/content/value-names.ts';
import { problemsOf, rangeOf } from '../../../../src/games/salvage-wars/files/problems/problems.ts';
import { parseScenario, STANDARD_SCENARIOS } from '../../../../src/index.ts';
import { setAt } from '../../../../src/store/editor/paths.ts';

test.each([
  [['sides', 'rust', 'scorePerRp'], 'Rust’s points for each RP processed'],
  [['sides', 'cobalt', 'objectives', '1726'], 'Cobalt’s points for hex 1726'],
  [['ruleset', 'units', 'BB', 'move'], 'The BB’s Move'],
  [['ruleset', 'complexes', 'superior', 'ratings', 1, 'control'], 'The Superior BCPC’s control in band 2'],
  [['ruleset', 'yield', 'A', 5], 'The yield of grade A on a roll of 6'],
  [['ruleset', 'score', 'neutral'], '“Points for holding the Neutral complex”'],
])('%j out of range is reported in a player’s words', (path, name) => {
  const problems = problemsOf(setAt(STANDARD_SCENARIOS.basic, path, 12345));
  expect(problems.map(({ message }) => message.split(' must be a whole number from '))).toContainEqual([
    name,
    expect.stringMatching(/, not 12345\.$/),
  ]);
});

test('every number that has a range has a name of its own', () => {
  const pathsIn = (value, path) =>
    typeof value === 'object' && value
      ? Object.entries(value).flatMap(([key, child]) =>
          pathsIn(child, [...path, Array.isArray(value) ? Number(key) : key]),
        )
      : [path];
  const { value } = parseScenario(readFileSync('tests/fixtures/v1/mid-game.scenario.json', 'utf8'));
  const names = pathsIn(value, []).filter(rangeOf).map(valueName);
  expect(names.length).toBeGreaterThan(150);
  expect(names).not.toContain('This value');
  expect(new Set(names).size).toBe(names.length);
});
