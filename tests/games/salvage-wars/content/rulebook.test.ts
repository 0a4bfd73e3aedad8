import { describe, expect, test } from 'vitest';
import { RULE_LINK } from '../../../../src/core/rulebook/blocks.ts';
import { searchRules } from '../../../../src/core/rulebook/search.ts';
import { rulebookFor } from '../../../../src/games/salvage-wars/content/rulebook/rulebook.ts';
import { STANDARD_SCENARIOS, type Scenario } from '../../../../src/index.ts';
import { numbersLeftOut } from '../../../support/rulebook.ts';

const { basic, advanced } = STANDARD_SCENARIOS;
const sectionsOf = (scenario: Scenario) => rulebookFor(scenario).chapters.flatMap(({ sections }) => sections);
const editedIn = (scenario: Scenario) =>
  sectionsOf(scenario)
    .filter(({ blocks }) => blocks.some((block) => 'edited' in block))
    .map(({ id }) => id);
const textOf = (scenario: Scenario, rule: string) =>
  JSON.stringify(sectionsOf(scenario).find(({ id }) => id === rule));
const found = (query: string) =>
  searchRules(rulebookFor().chapters, query).flatMap(({ sections }) => sections.map(({ id }) => id));
const rules = sectionsOf(basic).filter(({ id }) => /^\d/.test(id));

test('the rules run from 1.1 to 9.6, and each statement has an origin', () => {
  const numbers = [3, 5, 7, 2, 5, 3, 9, 8, 6].flatMap((length, chapter) =>
    Array.from({ length }, (_, n) => `${chapter + 1}.${n + 1}`),
  );
  expect(rules.map(({ id }) => id)).toEqual(numbers);
  expect(
    rules.flatMap(({ blocks }) => blocks).filter((block) => block.kind === 'statement' && !block.origin),
  ).toEqual([]);
});

describe('the numbers', () => {
  test('follow the scenario', () => {
    expect(textOf(advanced, '5.1')).toContain('turn 10');
    expect(textOf(advanced, '3.4')).toContain('Each side has 80 RPs, an allowance of 60 and a Superior BCPC');
    expect(Object.values(STANDARD_SCENARIOS).flatMap(editedIn)).toEqual([]);
  });

  test('say when they are no longer the standard ones', () => {
    const scenario = { ...basic, ruleset: { ...basic.ruleset, cargo: 11, stacking: 1 } };
    expect(textOf(scenario, '7.9')).toContain('11 RPs');
    expect(editedIn(scenario)).toEqual(['7.3', '7.9']);
  });

  test('all come from the ruleset: changing any one changes the book', () => {
    // The Neutral complex takes no damage, so its one band shows no range.
    expect(numbersLeftOut(rulebookFor, basic)).toEqual(['complexes.neutral.ratings.0.damage']);
  });
});

test.each([
  ['cornered', ['8.8']],
  ['  TOW   Loose ', ['7.8', 'glossary']],
  ['rule 9.5', ['9.5']],
  ["variant's canals", ['1.3']],
  ['(zeppelin[', []],
])('a search for %j', (query, ids) => {
  expect(found(query)).toEqual(ids);
});

test.each([
  ['hunt', 'standing-orders'],
  ['hunting', 'standing-orders'],
  ['hunt', 'giving-orders'],
  ['standing order', 'standing-orders'],
  ['guarding', 'standing-orders'],
  ['queue', 'standing-orders'],
  ['undo', 'undo'],
  ['take back', 'undo'],
  ['help', 'undo'],
  ['wrecked', '8.7'],
  ['destroying', '9.1'],
  ['how do I win?', 'brief'],
  ['winning', 'brief'],
  ['moving', '7.1'],
  ['stacked', '7.3'],
  ['flying', '7.5'],
  ['digging', '7.6'],
  ['towing', '7.8'],
  ['retreated', '8.8'],
  ['capturing', '9.2'],
  ['scoring', '9.3'],
  ['programming', '6.1'],
  ['missiles', '8.3'],
  ['shooting', 'giving-orders'],
  ['killed', 'giving-orders'],
  ['threat', 'giving-orders'],
  ['peek', 'giving-orders'],
  ['end phase', 'giving-orders'],
  ['save', 'menu'],
  ['surrender', 'menu'],
  ['sound', 'menu'],
  ['keys', 'controls'],
])('a newcomer who types %j finds %s', (query, id) => {
  expect(found(query)).toContain(id);
});

test('names that players chose are never read as terms or links', () => {
  const name = 'A***B rule 7.3';
  const scenario = structuredClone(basic);
  scenario.map.name = scenario.ruleset.units.BB.name = name;
  scenario.map.places = { [name]: basic.firstSites };
  for (const rule of ['1.2', '2.1', '3.2']) {
    const [text, standard] = [textOf(scenario, rule), textOf(basic, rule)];
    expect(text.replaceAll('\u2060', '')).toContain(name);
    for (const markup of ['**', RULE_LINK])
      expect(text.split(markup)).toHaveLength(standard.split(markup).length);
  }
});

test('a penalty to a wreck’s roll has one sign', () => {
  const scenario = structuredClone(basic);
  scenario.ruleset.units.BB.wreck.rollBonus = -2;
  expect(textOf(scenario, '2.1')).toContain('A, die −2');
});
