import { ruleTable, section, type Section } from './blocks.ts';
import type { Glossary } from './glossary.ts';

/** A word of the game, and the rule that defines it. */
export type Term = readonly [term: string, meaning: string, rule: string];

export const glossarySection = (glossary: Glossary, terms: readonly Term[]): Section =>
  section(
    'glossary',
    'Glossary',
    ruleTable('Abbreviations', null, ['Short for', 'Meaning'], Object.entries(glossary)),
    ruleTable(
      'Terms',
      null,
      ['Term', 'Meaning'],
      terms.map(([term, meaning, rule]) => [term, `${meaning} (rule ${rule}).`]),
    ),
  );
