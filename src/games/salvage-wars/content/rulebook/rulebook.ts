import type { Chapter } from '../../../../core/rulebook/blocks.ts';
import { buildRulebook, type Rulebook } from '../../../../core/rulebook/book.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { STANDARD_SCENARIOS } from '../scenarios.ts';
import { AT_THE_TABLE } from './at-the-table.ts';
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
  AT_THE_TABLE,
  REFERENCE,
];

export const rulebookFor = (scenario: Scenario = STANDARD_SCENARIOS.basic): Rulebook =>
  buildRulebook(chaptersFor, scenario, [STANDARD_SCENARIOS.basic]);
