import { originsTable, section, type Chapter } from '../../../../core/rulebook/blocks.ts';
import { buildRulebook, type Rulebook } from '../../../../core/rulebook/book.ts';
import { tableChapter } from '../../../../core/rulebook/table-chapter.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { ORIGINS } from '../origins.ts';
import { STANDARD_SCENARIOS } from '../scenarios.ts';

const chaptersFor = (): Chapter[] => [
  tableChapter(),
  { title: 'Reference', sections: [section('origins', 'Origins', originsTable(ORIGINS))] },
];

export const rulebookFor = (scenario: Scenario = STANDARD_SCENARIOS['delaying-action']): Rulebook =>
  buildRulebook(chaptersFor, scenario, Object.values(STANDARD_SCENARIOS));
