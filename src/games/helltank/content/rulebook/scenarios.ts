import {
  inPlay,
  ruleTable,
  section,
  verbatim,
  type Block,
  type Chapter,
  type RuleTable,
} from '../../../../core/rulebook/blocks.ts';
import { SIDE_NAMES, SIDES, type Side } from '../../../../core/sides.ts';
import { count, listOf } from '../../../../core/text.ts';
import { PERIODS, UNIT_TYPES, type Ruleset } from '../../rules/ruleset.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { forceText, victoryText } from '../scenario-text.ts';
import { printedScenarios } from './printed-scenarios.ts';
import { cellsOf, H, J } from './statements.ts';

const cell = cellsOf('X');

const costsTable = ({ units }: Ruleset): RuleTable =>
  ruleTable(
    'Costs by period, in millions of dollars',
    'X',
    ['Unit', ...PERIODS, 'Counters'],
    UNIT_TYPES.map((type) => [
      verbatim(units[type].name),
      ...PERIODS.map((period) => cell(units[type].costs[period] ?? '–', 'units', type, 'costs', period)),
      cell(units[type].counters, 'units', type, 'counters'),
    ]),
  );

function pointsNotes({ sides, recon }: Scenario, side: Side): Block[] {
  const { objectives, canalPoints, escape } = sides[side];
  const ways = [
    ...Object.entries(objectives).flatMap(([place, points]) =>
      points ? [`${points} for each hex of ${verbatim(place)}`] : [],
    ),
    ...(canalPoints ? [`${canalPoints} if no enemy crosses the canal`] : []),
    ...(recon ? [`${recon.points} for each recon`] : []),
    ...(escape ? [`${escape.points} for each Helltank that leaves by the ${escape.edge} edge`] : []),
  ];
  return ways.length > 0 ? [inPlay(`${SIDE_NAMES[side]}’s extra VPs are ${listOf(ways)}.`)] : [];
}

export function scenariosChapter(scenario: Scenario): Chapter {
  const { ruleset, period, sides, lastTurn, highways } = scenario;
  const { victory } = ruleset;
  return {
    title: '13. Scenarios',
    sections: [
      section(
        '13.1',
        'Buying a force',
        H(
          'Seven **periods** of five years run from A, which starts in 2005, to G, which ends in 2040. The later the period, the more there is to buy. Each side spends its **budget** in secret, and can have no more of a type than it has counters.',
        ),
        costsTable(ruleset),
        J(
          'Both sides buy before anything is placed. Money left over is lost, and you must buy at least one unit.',
        ),
        inPlay(`This is Period ${period}.`),
      ),
      section(
        '13.2',
        'Setting up',
        H(
          'A scenario gives each side its budgets, says where and when each **group** of units starts, and sets the length and the aim of the game. Agree on a period first; most scenarios suit any.',
        ),
        J(
          'Rust is the printed scenarios’ first player, and deploys first. Unless you choose, the period is A, or G where a scenario needs Helltanks.',
        ),
        ...SIDES.flatMap((side) =>
          forceText(sides[side]) ? [inPlay(`${SIDE_NAMES[side]} has ${forceText(sides[side])}.`)] : [],
        ),
        inPlay(lastTurn === null ? 'There is no last turn.' : `Turn ${lastTurn} is the last.`),
        ...(highways ? [] : [inPlay('Highways do not count.')]),
      ),
      section(
        '13.3',
        'Entering the map',
        H(
          'A **reinforcement** comes on by moving, or evading, into any hex of its edge, and pays for that hex.',
        ),
        J(
          'It pays for the terrain, even on a highway. Once it is due, it executes like any other unit, and must enter if it can. Until then it does not execute.',
        ),
      ),
      section(
        '13.4',
        'Leaving the map',
        H(
          'From an edge hex, a unit can leave by paying for that hex’s terrain once more. It is then out of the fight, for good unless the scenario says otherwise. If the enemy **holds** that edge, the unit counts as destroyed.',
        ),
        J('In a corner, you say which edge it takes.'),
        ...SIDES.flatMap((side) =>
          sides[side].heldEdges.length > 0
            ? [inPlay(`${SIDE_NAMES[side]} holds the ${listOf(sides[side].heldEdges)}.`)]
            : [],
        ),
      ),
      section(
        '13.5',
        'Winning',
        H(
          `Each enemy destroyed scores its cost in VPs. An enemy Helltank that survives scores 1 VP for every ${count(victory.damagePerPoint, 'Damage Point')}, rounded up, and ${victory.disabledWeapon} for each disabled weapon. A scenario can add to these, or set another aim.`,
        ),
        ruleTable(
          'Levels of victory',
          'H',
          ['Your VPs to the enemy’s', 'Victory'],
          (['marginal', 'clear', 'decisive'] as const).map((level) => [`${victory[level]} to 1`, level]),
        ),
        J(
          'Anything less is a draw. Some VPs to none is decisive, and none to none is a draw. If you destroy a unit of your own, the enemy scores it.',
        ),
        J(
          'The game is scored early once a side has no unit on the map and none to come, but for the exceptions in rule 13.6, rule 13.7 and rule 13.9. You may concede at any time.',
        ),
        inPlay(`${verbatim(victoryText(scenario.victory))}.`),
        ...SIDES.flatMap((side) => pointsNotes(scenario, side)),
      ),
      ...printedScenarios(ruleset),
    ],
  };
}
