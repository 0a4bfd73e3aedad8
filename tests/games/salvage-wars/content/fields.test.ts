import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { problemsOf } from '../../../../src/games/salvage-wars/files/problems/problems.ts';
import { rangeOf, valueName } from '../../../../src/games/salvage-wars/content/fields.ts';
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

test('every number has a range, and a name of its own', () => {
  const pathsIn = (value, path) =>
    typeof value === 'object' && value
      ? Object.entries(value).flatMap(([key, child]) =>
          pathsIn(child, [...path, Array.isArray(value) ? Number(key) : key]),
        )
      : typeof value === 'number' && path.at(-1) !== 'version'
        ? [path]
        : [];
  const { value } = parseScenario(readFileSync('tests/fixtures/v1/mid-game.scenario.json', 'utf8'));
  const paths = pathsIn(value, []);
  expect(paths.filter((path) => !rangeOf(path))).toEqual([]);
  const names = paths.map(valueName);
  expect(names.length).toBeGreaterThan(150);
  expect(names).not.toContain('This value');
  expect(new Set(names).size).toBe(names.length);
});
