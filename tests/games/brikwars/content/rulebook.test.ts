import { expect, test } from 'vitest';
import { searchRules } from '../../../../src/core/rulebook/search.ts';
import { DESIGNS } from '../../../../src/games/brikwars/content/designs.ts';
import { rulebookFor } from '../../../../src/games/brikwars/content/rulebook/rulebook.ts';
import { QUICK_START, STANDARD_SCENARIOS } from '../../../../src/games/brikwars/content/scenarios.ts';
import { statsOf } from '../../../../src/games/brikwars/rules/design/stats.ts';
import { numbersLeftOut } from '../../../support/rulebook.ts';

const sectionsOf = (scenario) => rulebookFor(scenario).chapters.flatMap(({ sections }) => sections);
const rules = sectionsOf(QUICK_START).filter(({ id }) => /\d$/.test(id));

test('every statement and table under a rule’s number has an origin', () => {
  const blocks = rules.flatMap((rule) => rule.blocks).filter(({ kind }) => kind !== 'note');
  expect(blocks.length).toBeGreaterThan(100);
  expect(blocks.filter(({ origin }) => !origin)).toEqual([]);
});

test('every line of every shipped design’s bill opens a rule', () => {
  const cited = Object.values(DESIGNS)
    .map((design) => statsOf(design, QUICK_START.ruleset))
    .flatMap(({ bill, figures }) => [...bill, ...figures].map(({ rule }) => rule));
  expect(cited).toContain('2');
  expect(cited.filter((rule) => !rules.some(({ id }) => id === rule))).toEqual([]);
});

test('changing any number or roll of the ruleset changes the book', () => {
  expect(numbersLeftOut(rulebookFor, QUICK_START)).toEqual([]);
});

test.each(Object.values(STANDARD_SCENARIOS))(
  '$name has its own last turn, and no edited rule',
  (scenario) => {
    const book = JSON.stringify(sectionsOf(scenario));
    expect(book).toContain(`The last turn is turn ${scenario.lastTurn}.`);
    expect(book).not.toContain('"edited"');
  },
);

test.each([
  ['how do I win', '5.2'],
  ['ramming', '7.5'],
  ['robohack', 'RV.4.1'],
  ['line of sight', '4.1'],
  ['death gun', '3.1'],
  ['trains', 'real-table'],
  ['Rayhawk', 'credits'],
])('a search for %j finds %s', (query, id) => {
  const found = searchRules(rulebookFor().chapters, query).flatMap(({ sections }) => sections);
  expect(found.map((each) => each.id)).toContain(id);
});
