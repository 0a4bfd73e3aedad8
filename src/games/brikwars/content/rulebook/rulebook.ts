import { originsTable, section, type Chapter } from '../../../../core/rulebook/blocks.ts';
import { buildRulebook, type Rulebook } from '../../../../core/rulebook/book.ts';
import { tableChapter } from '../../../../core/rulebook/table-chapter.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { ORIGINS } from '../origins.ts';
import { QUICK_START } from '../scenarios.ts';

const chaptersFor = (): Chapter[] => [
  {
    title: 'Before you start',
    sections: [section('origins', 'Where each rule comes from', originsTable(ORIGINS))],
  },
  tableChapter(),
];

export const rulebookFor = (scenario: Scenario = QUICK_START): Rulebook =>
  buildRulebook(chaptersFor, scenario, [QUICK_START]);
