import { SIDE_NAMES, SIDES } from '../../../core/sides.ts';
import { count, turnName } from '../../../core/text.ts';
import { forceText, victoryText } from '../content/scenario-text.ts';
import { UNIT_TYPES, WEAPON_KINDS, type Ruleset } from '../rules/ruleset.ts';
import type { Scenario } from '../rules/scenario.ts';
import { activeSide, type KnownState, type Outcome, type Phase } from '../rules/state.ts';

const ENDINGS: Readonly<Record<Outcome['reason'], string>> = {
  time: 'time ran out',
  eliminated: 'a side had no unit left',
  escaped: 'the Helltank got through',
  stopped: 'the Helltank was stopped',
  conceded: 'a side conceded',
};

const DECISIONS: Readonly<Record<Phase, string>> = {
  purchase: 'to buy',
  deploy: 'to deploy',
  execute: 'to execute',
  opFire: 'may OpFire',
  evade: 'may evade',
  over: 'has finished',
};

export function describeState(state: KnownState): string {
  const { turn, side, phase, outcome } = state;
  if (!outcome) return `${turnName(turn)}, ${SIDE_NAMES[activeSide(state) ?? side]} ${DECISIONS[phase]}`;
  const { winner, reason, scores } = outcome;
  return `${winner ? `${SIDE_NAMES[winner]} won` : 'drawn'} in ${turnName(turn)} (${ENDINGS[reason]}), VPs ${scores.rust.total} and ${scores.cobalt.total}`;
}

export const describeRuleset = ({ units, weapons }: Ruleset): string[] => [
  `SMA/EMA: ${UNIT_TYPES.map((type) => `${type} ${units[type].sma}/${units[type].ema ?? '-'}`).join(', ')}`,
  `Ranges: ${WEAPON_KINDS.map((kind) => `${kind} ${weapons[kind].range}`).join(', ')}`,
];

export function describeScenario(scenario: Scenario): string[] {
  const { period, map, ruleset, sides, position, victory, lastTurn } = scenario;
  const start = position
    ? [`Starts at turn ${position.turn}, with ${count(position.units.length, 'unit')} on the map`]
    : SIDES.map((side) => `${SIDE_NAMES[side]}: ${forceText(sides[side])}`);
  return [
    `Period ${period}`,
    `Map: ${map.name}`,
    `Ruleset: ${ruleset.name}`,
    ...start,
    `${victoryText(victory)}, ${lastTurn === null ? 'no last turn' : `last turn ${lastTurn}`}`,
  ];
}
