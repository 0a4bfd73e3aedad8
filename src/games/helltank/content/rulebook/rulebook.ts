import type { Chapter } from '../../../../core/rulebook/blocks.ts';
import { buildRulebook, type Rulebook } from '../../../../core/rulebook/book.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { STANDARD_SCENARIOS } from '../scenarios.ts';
import { FIRING_CHAPTER, LINE_CHAPTER, OP_FIRE_CHAPTER } from './firing.ts';
import { movementChapter } from './movement.ts';
import { piecesChapter, TURN_CHAPTER } from './pieces-and-turn.ts';
import { AT_THE_TABLE, EXAMPLES_CHAPTER, OPENING, REFERENCE } from './reference.ts';
import { scenariosChapter } from './scenarios.ts';
import { tablesChapter } from './tables.ts';
import { airChapter, helltankChapter, launchersChapter } from './weapons.ts';

const chaptersFor = (scenario: Scenario): Chapter[] => [
  OPENING,
  piecesChapter(scenario.ruleset),
  TURN_CHAPTER,
  movementChapter(scenario.ruleset),
  FIRING_CHAPTER,
  OP_FIRE_CHAPTER,
  LINE_CHAPTER,
  launchersChapter(scenario.ruleset),
  airChapter(scenario.ruleset),
  helltankChapter(scenario.ruleset),
  EXAMPLES_CHAPTER,
  scenariosChapter(scenario),
  tablesChapter(scenario.ruleset),
  AT_THE_TABLE,
  REFERENCE,
];

const FIRST = STANDARD_SCENARIOS['delaying-action'];

export const rulebookFor = (scenario: Scenario = FIRST): Rulebook =>
  buildRulebook(chaptersFor, scenario, [FIRST]);
