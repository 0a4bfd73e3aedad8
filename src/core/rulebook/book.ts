import type { AnyScenario } from '../rules.ts';
import type { Block, Chapter } from './blocks.ts';

/** A game's rules, with the numbers of one scenario. */
export interface Rulebook {
  readonly scenarioName: string;
  readonly chapters: readonly Chapter[];
}

/**
 * The rulebook for a scenario. An origin vouches only for the standard wording, so each block that
 * none of the `standard` scenarios gives is marked as edited.
 */
export function buildRulebook<Scenario extends AnyScenario>(
  chaptersFor: (scenario: Scenario) => readonly Chapter[],
  scenario: Scenario,
  standard: readonly Scenario[],
): Rulebook {
  const standardBlocks = new Set(
    standard
      .flatMap((each) => chaptersFor(each))
      .flatMap(({ sections }) => sections)
      .flatMap(({ blocks }) => blocks)
      .map((block) => JSON.stringify(block)),
  );
  const marked = (block: Block): Block =>
    block.kind === 'note' || standardBlocks.has(JSON.stringify(block)) ? block : { ...block, edited: true };
  const chapters = chaptersFor(scenario).map(({ title, sections }) => ({
    title,
    sections: sections.map((section) => ({ ...section, blocks: section.blocks.map(marked) })),
  }));
  return { scenarioName: scenario.name, chapters };
}
