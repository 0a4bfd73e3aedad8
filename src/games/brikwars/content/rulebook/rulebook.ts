import type { Chapter } from '../../../../core/rulebook/blocks.ts';
import { buildRulebook, type Rulebook } from '../../../../core/rulebook/book.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { QUICK_START } from '../scenarios.ts';
import { buildingsChapter } from './buildings.ts';
import { combatChapter } from './combat.ts';
import { AT_THE_TABLE, OPENING, REFERENCE } from './reference.ts';
import { robotsChapter } from './robots.ts';
import { movementChapter, sequenceChapter } from './sequence.ts';
import { armouryChapter, troopersChapter } from './troopers.ts';
import { vehiclesChapter } from './vehicles.ts';

const chaptersFor = (scenario: Scenario): Chapter[] => [
  OPENING,
  troopersChapter(scenario.ruleset),
  armouryChapter(scenario.ruleset),
  combatChapter(scenario.ruleset),
  sequenceChapter(scenario),
  movementChapter(scenario.ruleset),
  vehiclesChapter(scenario.ruleset),
  buildingsChapter(scenario.ruleset),
  robotsChapter(scenario.ruleset),
  AT_THE_TABLE,
  REFERENCE,
];

export const rulebookFor = (scenario: Scenario = QUICK_START): Rulebook =>
  buildRulebook(chaptersFor, scenario, [QUICK_START]);
