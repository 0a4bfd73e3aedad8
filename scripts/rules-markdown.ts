import type { Game } from '../src/core/game.ts';
import { RULE_LINK, sectionHeading, type Block, type TableCell } from '../src/core/rulebook/blocks.ts';

const linkTo = (text: string, heading: string): string =>
  `[${text}](#${heading
    .toLowerCase()
    .replaceAll(/[^\w -]/g, '')
    .replaceAll(' ', '-')})`;

const tagged = (text: string, origin: string | null): string => (origin ? `\`${origin}\` ${text}` : text);

const tableRow = (cells: readonly TableCell[]): string =>
  `| ${cells.map((cell) => (typeof cell === 'string' ? cell : tagged(...cell))).join(' | ')} |`;

function paragraphs(block: Block): string[] {
  if (block.kind === 'note') return [];
  if (block.kind === 'statement') return [tagged(block.text, block.origin)];
  return [
    tagged(`_${block.caption}_`, block.origin),
    [block.head, block.head.map(() => '---'), ...block.rows].map(tableRow).join('\n'),
  ];
}

export const rulesPath = ({ id }: Game): string => `docs/${id}/rules.md`;

/** A game's rulebook with its standard numbers, as a page of the docs. */
export async function rulesMarkdown(game: Game): Promise<string> {
  const { chapters } = await game.rulebook();
  const headings = new Map(
    chapters.flatMap(({ sections }) => sections).map((section) => [section.id, sectionHeading(section)]),
  );
  const linked = (text: string): string =>
    text.replaceAll(RULE_LINK, (words, id: string) => linkTo(words, headings.get(id) ?? id));
  return `${[
    `# The rules of ${game.name}`,
    `<!-- Written by \`npm run rules\` from src/games/${game.id}/content/rulebook/. Make changes there. -->`,
    'These are the rules with the standard numbers. The rulebook in the game has the same text, with the numbers of the scenario in play.',
    chapters.map(({ title }) => linkTo(title, title)).join(' · '),
    ...chapters.flatMap((chapter) => [
      `## ${chapter.title}`,
      ...chapter.sections.flatMap((section) => [
        `### ${sectionHeading(section)}`,
        ...section.blocks.flatMap(paragraphs).map(linked),
      ]),
    ]),
  ].join('\n\n')}\n`;
}
