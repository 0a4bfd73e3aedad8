import { cellText, headingOf, type Block, type Chapter, type Section } from './blocks.ts';

const textOf = (block: Block): string =>
  block.kind === 'table'
    ? [block.caption, ...block.head, ...block.rows.flat()].map(cellText).join(' ')
    : block.text;

/**
 * One pattern for each word of a query. It matches at the start of a word, in any letter case, with either
 * apostrophe, and without a plural's ending.
 */
export function patternsOf(query: string): string[] {
  const words = query.toLowerCase().match(/[\p{L}\d]+(?:[.:'’][\p{L}\d]+)*/gu) ?? [];
  return words
    .filter((word) => words.length === 1 || word !== 'rule')
    .map((word) =>
      word
        .replace(/(?<=\p{L}{2})s$/u, '')
        .replaceAll('.', '\\.')
        .replaceAll(/['’]/g, "['’]"),
    )
    .map((word) => `\\b${word}`);
}

/** The sections that hold every word of a query, in their chapters. */
export function search(chapters: readonly Chapter[], query: string): Chapter[] {
  const patterns = patternsOf(query).map((pattern) => new RegExp(pattern, 'i'));
  const matches = (section: Section): boolean => {
    const text = [headingOf(section), ...section.blocks.map(textOf)].join(' ');
    return patterns.every((pattern) => pattern.test(text));
  };
  return chapters
    .map(({ title, sections }) => ({ title, sections: sections.filter(matches) }))
    .filter(({ sections }) => sections.length > 0);
}
