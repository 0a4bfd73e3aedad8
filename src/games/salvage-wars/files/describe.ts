import { SIDE_NAMES, SIDES } from '../../../core/sides.ts';
import { sum } from '../../../core/sum.ts';
import { count } from '../../../core/text.ts';
import { columnName } from '../rules/combat/odds.ts';
import { GRADES, UNIT_TYPES } from '../rules/pieces.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import type { Scenario } from '../rules/scenario.ts';
import type { PublicState } from '../rules/state.ts';
import { PHASE_NAMES } from '../rules/wording.ts';

const ENDINGS = {
  destroyed: 'a BCPC was destroyed',
  time: 'time ran out',
  exhausted: 'both sides were exhausted',
  conceded: 'a side conceded',
};

export function describeState({
  turn,
  side,
  phase,
  outcome,
}: Pick<PublicState, 'turn' | 'side' | 'phase' | 'outcome'>): string {
  const when = turn === 0 ? 'set-up' : `turn ${turn}`;
  if (!outcome) return `${when}, ${SIDE_NAMES[side]}’s ${PHASE_NAMES[phase]} phase`;
  const { winner, reason, scores } = outcome;
  const result = winner ? `${SIDE_NAMES[winner]} won` : 'drawn';
  return `${result} in ${when} (${ENDINGS[reason]}), scores ${scores.rust.total} and ${scores.cobalt.total}`;
}

export function describeRuleset({ units, combat }: Ruleset): string[] {
  return [
    `Strength-move: ${UNIT_TYPES.map((type) => `${type} ${units[type].strength}-${units[type].move}`).join(', ')}`,
    `Combat columns: ${combat.columns.map(columnName).join(', ')}`,
  ];
}

export function describeScenario({
  map,
  ruleset,
  sides,
  position,
  chits,
  productionTurn,
  lastTurn,
  scrapyards,
}: Scenario): string[] {
  const start = position
    ? [
        `Starts at ${describeState({ ...position, outcome: null })}, with ${count(position.units.length, 'BOPPER')}`,
      ]
    : [
        `Starts with set-up: ${count(
          sum(GRADES, (grade) => chits[grade]),
          'chit',
        )}`,
        ...SIDES.map(
          (side) =>
            `${SIDE_NAMES[side]}: ${count(sides[side].rp, 'RP')}, up to ${sides[side].allowance} for its force, ${sides[side].bcpc} BCPC`,
        ),
      ];
  const end = lastTurn === null ? 'no last turn' : `last turn ${lastTurn}`;
  return [
    `Map: ${map.name}`,
    `Ruleset: ${ruleset.name}`,
    ...start,
    ...(scrapyards?.hexes.length
      ? [`Scrapyards: ${scrapyards.hexes.join(', ')}, each paying ${count(scrapyards.rp, 'RP')}`]
      : []),
    `Production from turn ${productionTurn}, ${end}`,
  ];
}
