import { headingOf, RULE_LINK, type Block, type TableCell } from '../src/core/rulebook/blocks.ts';
import { rulebookFor } from '../src/games/salvage-wars/content/rulebook/rulebook.ts';
import { STANDARD_SCENARIOS } from '../src/games/salvage-wars/content/scenarios.ts';

const chapters = rulebookFor(STANDARD_SCENARIOS.basic);
const sections = chapters.flatMap((chapter) => chapter.sections);

const linkTo = (text: string, heading: string): string =>
  `[${text}](#${heading
    .toLowerCase()
    .replaceAll(/[^\w -]/g, '')
    .replaceAll(' ', '-')})`;

const HEADINGS = new Map(sections.map((section) => [section.id, headingOf(section)]));

const linked = (text: string): string =>
  text.replaceAll(RULE_LINK, (words, id: string) => linkTo(words, HEADINGS.get(id) ?? id));

const tagged = (text: string, origin: string | null): string =>
  origin ? `\`${origin}\` ${linked(text)}` : linked(text);

const rowOf = (cells: readonly TableCell[]): string =>
  `| ${cells.map((cell) => (typeof cell === 'string' ? linked(cell) : tagged(...cell))).join(' | ')} |`;

function paragraphsOf(block: Block): string[] {
  if (block.kind === 'note') return [];
  if (block.kind === 'statement') return [tagged(block.text, block.origin)];
  return [
    tagged(`_${block.caption}_`, block.origin),
    [block.head, block.head.map(() => '---'), ...block.rows].map(rowOf).join('\n'),
  ];
}

/** The text of docs/rules.md. */
export const RULES_MARKDOWN = `${[
  '# The rules of Salvage Wars',
  '<!-- Written by `npm run rules` from src/games/salvage-wars/content/rulebook/. Make changes there. -->',
  'These are the rules with the standard numbers. The rulebook in the game has the same text, with the numbers of the scenario in play.',
  chapters.map(({ title }) => linkTo(title, title)).join(' · '),
  ...chapters.flatMap((chapter) => [
    `## ${chapter.title}`,
    ...chapter.sections.flatMap((section) => [
      `### ${headingOf(section)}`,
      ...section.blocks.flatMap(paragraphsOf),
    ]),
  ]),
].join('\n\n')}\n`;
