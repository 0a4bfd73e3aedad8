import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { rulesMarkdown, rulesPath } from '../../scripts/rules-markdown.ts';
import { plain, RULE_LINK, section, sectionHeading, verbatim } from '../../src/core/rulebook/blocks.ts';
import { explainTerm, splitAtTerms } from '../../src/core/rulebook/glossary.ts';
import { parseQuery, searchRules, splitAtHits } from '../../src/core/rulebook/search.ts';
import { GAMES } from '../../src/games/index.ts';
import { helpWith, useHelp } from '../../src/store/help.ts';

const NUMBERS = ['7.1', '7.10', '12.2', '7.1.1', 'RV.3.3'];
const idsFound = (chapters, query) =>
  searchRules(chapters, query).flatMap(({ sections }) => sections.map(({ id }) => id));

test.each(NUMBERS)('%s is a rule’s number in a link and a heading, but not in a player’s name', (id) => {
  expect(`See rule ${id}. Then go.`.split(RULE_LINK)).toEqual(['See ', id, '. Then go.']);
  expect(sectionHeading(section(id, 'Fire'))).toBe(`${id} Fire`);
  expect(verbatim(`rule ${id}`).split(RULE_LINK)).toHaveLength(1);
});

test.each([
  ['7.1', ['7.1', '7.1.1']],
  ['7.10', ['7.10']],
  ['rule 12.2', ['12.2']],
  ['2.2', []],
  ['7.1.1', ['7.1.1']],
  ['rv.3.3', ['RV.3.3']],
  ['RV.3', ['RV.3.3']],
])('a search for the number %s', (query, ids) => {
  const sections = NUMBERS.map((id) => section(id, 'Fire', plain('Roll.')));
  expect(idsFound([{ title: '', sections }], query)).toEqual(ids);
});

test('the words that are marked are the ones that were found', () => {
  const parts = splitAtHits('Wrecks are towed home.', parseQuery('how do I tow a wrecked'));
  expect(parts).toEqual(['', 'Wrecks', ' are ', 'towed', ' home.']);
});

test('each glossary finds its own terms', () => {
  const glossary = { TL: 'Tech Level', 'TL.X': 'Other', Gauss: 'A gun' };
  expect(splitAtTerms('TLs, TL.X, TLAX', glossary)).toEqual(['', 'TLs', ', ', 'TL.X', ', TLAX']);
  expect(splitAtTerms('TLs s', {})).toEqual(['TLs s']);
  expect(['TLs', 'Gauss'].map((word) => explainTerm(word, glossary))).toEqual([
    'TL · Tech Level',
    'Gauss · A gun',
  ]);
});

test('a screen that closes late does not take the help from the next one', () => {
  const [first, second] = [{ id: 'first' }, { id: 'second' }];
  const [closeFirst, closeSecond] = [helpWith(first), helpWith(second)];
  closeFirst();
  expect(useHelp.getState().subject.game).toBe(second);
  closeSecond();
  expect(useHelp.getState().subject).toBeNull();
});

describe.each(Object.keys(GAMES))('the rulebook of %s', async (id) => {
  const game = await GAMES[id]();
  const { chapters } = await game.rulebook();
  const sections = chapters.flatMap((chapter) => chapter.sections);
  const blocks = sections.flatMap((each) => each.blocks);

  test('is current in the docs: `npm run rules` rewrites it', async () => {
    expect(readFileSync(rulesPath(game), 'utf8').replaceAll('\r\n', '\n')).toBe(await rulesMarkdown(game));
  });

  test('has one section to an id, and links only to those', () => {
    const ids = sections.map((each) => each.id);
    const links = [...JSON.stringify(blocks).matchAll(RULE_LINK)].map(([, rule]) => rule);
    expect(new Set(ids).size).toBe(ids.length);
    expect(links.filter((rule) => !ids.includes(rule))).toEqual([]);
  });

  test('has every rule that the game’s code cites', () => {
    const folder = `src/games/${id}`;
    const source = readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.tsx?$/.test(file))
      .map((file) => readFileSync(`${folder}/${file}`, 'utf8'));
    const cited = new Set(
      source.join().match(/(?<=')(\d+|RV)(\.\d+)+(?=')|(?<=rule[ =]"?)(\d+|RV)(\.\d+)+/g),
    );
    expect(cited.size).toBeGreaterThan(30);
    expect([...cited].filter((rule) => !sections.some((each) => each.id === rule))).toEqual([]);
  });

  test('uses only the game’s own origins, and is not marked as edited', () => {
    const cells = blocks.flatMap(({ head = [], rows = [] }) => [...head, ...rows.flat()]);
    const origins = [
      ...blocks.map(({ origin }) => origin),
      ...cells.filter(Array.isArray).map(([, by]) => by),
    ];
    expect(origins.filter((origin) => origin && !game.origins[origin])).toEqual([]);
    expect(blocks.filter(({ edited }) => edited)).toEqual([]);
  });

  test('explains the table’s own words', () => {
    const words = ['undo', 'redo', 'hint', 'saving', 'export', 'resign', 'replay', 'zooming', 'shortcuts'];
    expect(words.filter((word) => idsFound(chapters, word).length === 0)).toEqual([]);
  });
});
