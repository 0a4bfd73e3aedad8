import { sameData } from '../../../../../core/same-data.ts';
import { distance, type Hex } from '../../../../../hex/coords.ts';
import { gridOf } from '../../../../../hex/grid.ts';
import type { HexMap } from '../../../../../hex/map.ts';
import type { GameTool } from '../../../../../store/editor/tools.ts';
import type { Table } from '../../../content/table-drawing.ts';
import { ARENA, BACK_YARD, BATHWATER, TOY_TOWN } from '../../../content/tables.ts';
import type { Scenario, Scenery } from '../../../rules/scenario.ts';

export const TABLES: readonly Table[] = [BACK_YARD, TOY_TOWN, BATHWATER, ARENA];

type Masonry = Omit<Scenery, 'hexes'>;

/** A wall or building goes when its last hex does. */
function keepHexes(scenario: Scenario, keep: (hex: Hex) => boolean): Scenario {
  if (scenario.scenery.every(({ hexes }) => hexes.every(keep))) return scenario;
  const scenery = scenario.scenery
    .map((each) => ({ ...each, hexes: each.hexes.filter(keep) }))
    .filter(({ hexes }) => hexes.length > 0);
  return { ...scenario, scenery };
}

/** It is the same scenario if nothing stands off the map. */
export const trimmed = (scenario: Scenario): Scenario =>
  keepHexes(scenario, (hex) => gridOf(scenario.map).byHex.has(hex));

/** A hex joins every neighbour of its own kind into one, and takes the place of whatever stood there. */
export function build(scenario: Scenario, masonry: Masonry, hex: Hex): Scenario {
  const isAlike = ({ hexes: _hexes, ...other }: Scenery): boolean => sameData(other, masonry);
  if (scenario.scenery.some((each) => isAlike(each) && each.hexes.includes(hex))) return scenario;
  const { scenery } = keepHexes(scenario, (other) => other !== hex);
  const joined = scenery.filter(
    (each) => isAlike(each) && each.hexes.some((other) => distance(other, hex) === 1),
  );
  const built = { ...masonry, hexes: [...joined.flatMap(({ hexes }) => hexes), hex] };
  return { ...scenario, scenery: [...scenery.filter((each) => !joined.includes(each)), built] };
}

/** The editor selects a wall or building by one of its hexes, which outlasts changes to the list. */
export const sceneryAt = ({ scenery }: Scenario, hex: Hex | null): number =>
  scenery.findIndex(({ hexes }) => hex !== null && hexes.includes(hex));

const selects = (_scenario: Scenario, hex: Hex): Hex => hex;

export const buildingTool = (masonry: Masonry, id: string): GameTool<Scenario> => ({
  kind: 'game',
  id,
  prompt: `Press or drag to build: ${masonry.name}.`,
  paints: true,
  apply: (scenario, hex) => build(scenario, masonry, hex),
  selects,
});

export const DEMOLISH: GameTool<Scenario> = {
  kind: 'game',
  id: 'demolish',
  prompt: 'Press or drag to take walls and buildings away.',
  paints: true,
  apply: (scenario, hex) => keepHexes(scenario, (other) => other !== hex),
};

export const PICK: GameTool<Scenario> = {
  kind: 'game',
  id: 'pick scenery',
  prompt: 'Press a wall or building to change it.',
  apply: (scenario) => scenario,
  selects,
};

/** One of our tables brings its own scenery. Any other map keeps what there is only if it has the same outline. */
export function withMap(scenario: Scenario, map: HexMap): Scenario {
  const kept = sameData(map.rows, scenario.map.rows) ? scenario.scenery : [];
  return { ...scenario, map, scenery: TABLES.find((table) => table.map === map)?.scenery ?? kept };
}
