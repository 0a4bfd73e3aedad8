import { SIDE_NAMES, SIDES } from '../../../core/sides.ts';
import { count, isolated, turnName } from '../../../core/text.ts';
import { armyStatsOf } from '../rules/design/army-stats.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import type { Scenario } from '../rules/scenario.ts';
import type { KnownState, Outcome, Phase } from '../rules/state.ts';

const ENDINGS: Readonly<Record<Outcome['reason'], string>> = {
  time: 'time ran out',
  wipedOut: 'a side had no model left that could act',
  conceded: 'a side conceded',
};

const DECISIONS: Readonly<Record<Phase, string>> = {
  choose: 'to take the first turn or an edge',
  deploy: 'to set up',
  swap: 'may swap two models',
  move: 'to move',
  combat: 'to attack',
  over: 'has finished',
};

export function describeState({ turn, side, phase, outcome }: KnownState): string {
  if (!outcome) return `${turnName(turn)}, ${SIDE_NAMES[side]} ${DECISIONS[phase]}`;
  const { winner, reason, points } = outcome;
  return `${winner ? `${SIDE_NAMES[winner]} won` : 'drawn'} in ${turnName(turn)} (${ENDINGS[reason]}), points left ${points.rust} and ${points.cobalt}`;
}

export const describeRuleset = ({ spaceMan, weapons }: Ruleset): string[] => [
  `SpaceMan: Move ${spaceMan.move}", Armor ${spaceMan.armor}, Skill ${spaceMan.skill}, ${count(spaceMan.cost, 'point')}`,
  `Costs: ${Object.entries(weapons)
    .map(([name, { cost }]) => `${name} ${cost}`)
    .join(', ')}`,
];

export function describeScenario({ map, scenery, ruleset, armies, position, lastTurn }: Scenario): string[] {
  return [
    `Map: ${map.name}, with ${count(scenery.length, 'wall or building', 'walls and buildings')}`,
    `Ruleset: ${ruleset.name}`,
    ...SIDES.map((side) => {
      const { cost, models } = armyStatsOf(armies[side], ruleset);
      return `${SIDE_NAMES[side]}: ${isolated(armies[side].name)}, ${count(cost, 'point')}, ${count(models, 'model')}`;
    }),
    ...(position
      ? [`Starts at turn ${position.turn}, with ${count(position.models.length, 'model')} on the table`]
      : []),
    `Last turn ${lastTurn}`,
  ];
}
