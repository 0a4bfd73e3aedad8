import type { Hex } from './coords.ts';
import { gridOf, type Cell } from './grid.ts';
import type { HexMap } from './map.ts';

export const isRuins = (cell: Cell): boolean => cell.terrain === 'town';

export const isHill = (cell: Cell): boolean => cell.elevation > 0;

export const isBridge = (cell: Cell): boolean => cell.terrain === 'canal' && cell.onRoad;

export const isOpenWater = (cell: Cell): boolean => cell.terrain === 'canal' && !cell.onRoad;

export const isFlatClear = (cell: Cell): boolean => cell.terrain === 'clear' && cell.elevation === 0;

/** The same map serves a game of living towns and one of their ruins. */
export type Towns = 'ruined' | 'whole';

/** Files say `town` for both. */
export const terrainWord = (terrain: string, towns: Towns = 'ruined'): string =>
  terrain === 'town' && towns === 'ruined' ? 'ruins' : terrain;

export function terrainName(cell: Cell, towns: Towns = 'ruined'): string {
  if (cell.terrain === 'canal') return cell.onRoad ? 'bridge' : towns === 'ruined' ? 'open water' : 'canal';
  if (cell.terrain === 'clear') return isHill(cell) ? 'hill' : 'clear';
  const name = terrainWord(cell.terrain, towns);
  return isHill(cell) ? `${name} on a hill` : name;
}

/** "Plant 1726", or "hex 1727" where the map names no place. */
export const placeName = (map: HexMap, hex: Hex): string =>
  `${gridOf(map).byHex.get(hex)?.place ?? 'hex'} ${hex}`;
