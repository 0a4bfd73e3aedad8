import type { Block, Chapter } from '../../../../core/rulebook/blocks.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { STANDARD_SCENARIOS } from '../scenarios.ts';
import { combatChapter } from './combat.ts';
import { mapChapter, piecesChapter } from './map-and-pieces.ts';
import { movementChapter } from './movement.ts';
import { OPENING, REFERENCE } from './reference.ts';
import { setupChapter } from './setup.ts';
import { factoryChapter, programsChapter, TURN_CHAPTER } from './turn-and-factory.ts';
import { victoryChapter } from './victory.ts';

const chaptersFor = (scenario: Scenario): Chapter[] => [
  OPENING,
  mapChapter(scenario),
  piecesChapter(scenario),
  setupChapter(scenario),
  TURN_CHAPTER,
  factoryChapter(scenario),
  programsChapter(scenario),
  movementChapter(scenario),
  combatChapter(scenario),
  victoryChapter(scenario),
  REFERENCE,
];

const STANDARD_BLOCKS = new Set(
  chaptersFor(STANDARD_SCENARIOS.basic)
    .flatMap((chapter) => chapter.sections)
    .flatMap((section) => section.blocks)
    .map((block) => JSON.stringify(block)),
);

/** An origin vouches only for the standard wording, so anything else must say that it has been edited. */
const marked = (block: Block): Block =>
  block.kind === 'note' || STANDARD_BLOCKS.has(JSON.stringify(block)) ? block : { ...block, edited: true };

/** The whole rulebook, with the numbers and tables of this scenario. */
export function rulebookFor(scenario: Scenario): Chapter[] {
  return chaptersFor(scenario).map(({ title, sections }) => ({
    title,
    sections: sections.map((section) => ({ ...section, blocks: section.blocks.map(marked) })),
  }));
}
