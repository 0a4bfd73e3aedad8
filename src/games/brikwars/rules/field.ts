import { known } from '../../../core/known.ts';
import { distance, type Hex } from '../../../hex/coords.ts';
import { gridOf, type Cell, type Grid } from '../../../hex/grid.ts';
import { centreOf } from '../../../hex/layout.ts';
import type { HexMap } from '../../../hex/map.ts';
import { isLineClear, sightLine, type Obstacles, type SightLine } from '../../../hex/sight.ts';
import { isOpenWater } from '../../../hex/terrain.ts';
import type { KnownState, Structure } from './state.ts';

export type Ground = 'clear' | 'woods' | 'ruins' | 'water' | 'room' | 'wall';

/** The map with its masonry as it now stands. The two lists go by `Cell.index`. */
export interface Field {
  readonly map: HexMap;
  readonly grid: Grid;
  readonly ground: readonly Ground[];
  readonly structures: readonly (Structure | undefined)[];
  /** Lines of sight that have been asked for. */
  readonly lines: Map<number, boolean>;
}

function groundOf(cell: Cell): Ground {
  if (cell.terrain === 'canal') return isOpenWater(cell) ? 'water' : 'clear';
  return cell.terrain === 'town' ? 'ruins' : cell.terrain;
}

function buildField(state: KnownState): Field {
  const { map } = state.scenario;
  const grid = gridOf(map);
  const ground = grid.cells.map(groundOf);
  const structures = Array<Structure | undefined>(ground.length).fill(undefined);
  const mark = (hexes: readonly Hex[], kind: Ground, structure?: Structure): void => {
    for (const hex of hexes) {
      const cell = grid.byHex.get(hex);
      if (cell) [ground[cell.index], structures[cell.index]] = [kind, structure];
    }
  };
  mark(state.rubble, 'ruins');
  for (const structure of state.structures) {
    mark(structure.rooms, 'room', structure);
    mark(structure.walls, 'wall', structure);
  }
  return { map, grid, ground, structures, lines: new Map() };
}

const fields = new WeakMap<readonly Structure[], Field>();

/** The rubble never changes unless the structures do, so their identity is the key. */
export function fieldOf(state: KnownState): Field {
  let field = fields.get(state.structures);
  if (field?.map !== state.scenario.map) fields.set(state.structures, (field = buildField(state)));
  return field;
}

export const cellOf = ({ grid }: Field, hex: Hex): Cell =>
  grid.byHex.get(hex) ?? known<Cell>(undefined, `hex ${hex}`);

export function groundAt(state: KnownState, hex: Hex): Ground {
  const field = fieldOf(state);
  return field.ground[cellOf(field, hex).index] ?? 'clear';
}

export function structureAt(state: KnownState, hex: Hex): Structure | undefined {
  const field = fieldOf(state);
  return field.structures[cellOf(field, hex).index];
}

/** 4.1: woods, ruins, crests and masonry block it. A building's guns fire over that building, given as `over`. */
const obstaclesOf =
  ({ ground, structures }: Field, over?: string): Obstacles =>
  ({ index }) => {
    const kind = ground[index];
    return kind !== 'clear' && kind !== 'water' && (over === undefined || structures[index]?.id !== over);
  };

export const lineOfSight = (state: KnownState, from: Hex, to: Hex, over?: string): SightLine =>
  sightLine(state.scenario.map, from, to, obstaclesOf(fieldOf(state), over));

/** A long series of games shares one field, so its memory must have an end. */
const MOST_LINES = 200_000;

/** `lineOfSight(…).clear`, remembered, since a search asks the same again and again. */
export function isClear(state: KnownState, from: Hex, to: Hex): boolean {
  if (distance(from, to) <= 1) return true;
  const field = fieldOf(state);
  const [one, other] = [cellOf(field, from).index, cellOf(field, to).index];
  const key = Math.min(one, other) * field.ground.length + Math.max(one, other);
  let clear = field.lines.get(key);
  if (clear !== undefined) return clear;
  if (field.lines.size >= MOST_LINES) field.lines.clear();
  field.lines.set(key, (clear = isLineClear(field.map, from, to, obstaclesOf(field))));
  return clear;
}

/** 4.1: woods, ruins, or a hex of masonry beside it on the attacker's side. */
export function isInCover(state: KnownState, hex: Hex, from: Hex): boolean {
  const field = fieldOf(state);
  const { index, links } = cellOf(field, hex);
  const ground = field.ground[index];
  if (ground === 'woods' || ground === 'ruins') return true;
  const eye = centreOf(from);
  const range = (to: Hex): number =>
    Math.round(Math.hypot(centreOf(to).x - eye.x, centreOf(to).y - eye.y) * 100);
  return links.some(({ to }) => field.structures[to.index] && to.hex !== from && range(to.hex) < range(hex));
}
