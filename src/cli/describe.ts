import { SIDE_NAMES, SIDES } from '../core/sides.ts';
import { sum } from '../core/sum.ts';
import { count } from '../core/text.ts';
import type { ReadFile } from '../games/salvage-wars/files/read/read-file.ts';
import { historyOf, type SalvageRecord } from '../games/salvage-wars/files/record.ts';
import { columnName } from '../games/salvage-wars/rules/combat/odds.ts';
import { GRADES, UNIT_TYPES } from '../games/salvage-wars/rules/pieces.ts';
import type { Ruleset } from '../games/salvage-wars/rules/ruleset.ts';
import type { Scenario } from '../games/salvage-wars/rules/scenario.ts';
import type { PublicState } from '../games/salvage-wars/rules/state.ts';
import { PHASE_NAMES } from '../games/salvage-wars/rules/wording.ts';
import { gridOf } from '../hex/grid.ts';
import type { HexMap } from '../hex/map.ts';
import { isRuins } from '../hex/terrain.ts';

const ENDINGS = {
  destroyed: 'a BCPC was destroyed',
  time: 'time ran out',
  exhausted: 'both sides were exhausted',
  conceded: 'a side conceded',
};

function stageOf({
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

function mapLines(map: HexMap): string[] {
  const { cells } = gridOf(map);
  const features = [
    count(map.roads.length, 'road'),
    count(map.cliffs.length, 'cliff'),
    count(Object.keys(map.places).length, 'place'),
  ];
  return [
    `${count(cells.length, 'hex', 'hexes')} in ${count(map.rows.length, 'row')}, ${cells.filter(isRuins).length} of them ruins`,
    features.join(', '),
  ];
}

function rulesetLines({ units, combat }: Ruleset): string[] {
  return [
    `Strength-move: ${UNIT_TYPES.map((type) => `${type} ${units[type].strength}-${units[type].move}`).join(', ')}`,
    `Combat columns: ${combat.columns.map(columnName).join(', ')}`,
  ];
}

function scenarioLines({
  map,
  ruleset,
  sides,
  position,
  chits,
  productionTurn,
  lastTurn,
}: Scenario): string[] {
  const start = position
    ? [`Starts at ${stageOf({ ...position, outcome: null })}, with ${count(position.units.length, 'BOPPER')}`]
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
    `Production from turn ${productionTurn}, ${end}`,
  ];
}

/** Says nothing that is secret from either player. */
function gameLines(record: SalvageRecord): string[] {
  const { scenario, players, entries } = record;
  return [
    `Scenario: ${scenario.name}`,
    ...SIDES.map((side) => `${SIDE_NAMES[side]}: ${players[side].name} (${players[side].control})`),
    `${count(entries.filter(({ order }) => order).length, 'order')}; ${stageOf(historyOf(record).at(entries.length).state)}`,
  ];
}

/** The lines of a file's summary. */
export function describe({ kind, value }: ReadFile): string[] {
  if (kind === 'game') return gameLines(value);
  if (kind === 'scenario') return scenarioLines(value);
  return kind === 'map' ? mapLines(value) : rulesetLines(value);
}
