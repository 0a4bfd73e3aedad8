import { stemmer } from 'stemmer';
import { cellText, sectionHeading, type Block, type Chapter, type Section } from './blocks.ts';

/** A word, a rule's number or some odds. Splitting a text by it leaves these at the odd places. */
const WORD = /([\p{L}\d]+(?:[.:'’][\p{L}\d]+)*)/u;

/** People type questions. These words are dropped from one, unless it has no others. */
const FILLERS = new Set('rule how what why when where do does can is are i my a an the to of'.split(' '));

const normalize = (word: string): string => word.toLowerCase().replaceAll('’', "'");

const wordsIn = (text: string): string[] => normalize(text).match(new RegExp(WORD, 'gu')) ?? [];

/** Says whether a word of the book, in lower case, answers one word of a query. */
export type SearchTerm = (word: string) => boolean;

function termFor(typed: string): SearchTerm {
  // 7.1 finds 7.1.1, and not 7.10.
  if (/\d$/.test(typed)) return (word) => word.startsWith(typed) && !/\d/.test(word.charAt(typed.length));
  const stem = stemmer(typed);
  // The start of a word is enough, because the player may still be typing.
  return (word) => word.startsWith(typed) || (word[0] === stem[0] && stemmer(word) === stem);
}

/** A query's words match in any letter case, and with any ending: "wrecked" finds "wrecks". */
export function parseQuery(query: string): SearchTerm[] {
  const words = wordsIn(query);
  const telling = words.filter((word) => !FILLERS.has(word));
  return (telling.length > 0 ? telling : words).map(termFor);
}

/** Splits a text so that the words that were found are at the odd places. */
export function splitAtHits(text: string, terms: readonly SearchTerm[]): string[] {
  const parts = [''];
  text.split(WORD).forEach((part, n) => {
    if (n % 2 === 1 && terms.some((matches) => matches(normalize(part)))) parts.push(part, '');
    else parts[parts.length - 1] += part;
  });
  return parts;
}

const blockText = (block: Block): string =>
  block.kind === 'table'
    ? [block.caption, ...block.head, ...block.rows.flat()].map(cellText).join(' ')
    : block.text;

/** The sections that hold every word of a query, in their chapters. */
export function searchRules(chapters: readonly Chapter[], query: string): Chapter[] {
  const terms = parseQuery(query);
  const isHit = (section: Section): boolean => {
    const words = wordsIn([sectionHeading(section), ...section.blocks.map(blockText)].join(' '));
    return terms.every((matches) => words.some(matches));
  };
  return chapters
    .map(({ title, sections }) => ({ title, sections: sections.filter(isHit) }))
    .filter(({ sections }) => sections.length > 0);
}
