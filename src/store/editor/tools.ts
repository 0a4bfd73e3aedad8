import { sameData } from '../../core/same-data.ts';
import type { Hex } from '../../hex/coords.ts';
import type { HexMap, Terrain } from '../../hex/map.ts';
import {
  brushHexes,
  cutRoads,
  drawRoad,
  hasCliff,
  paintElevation,
  paintPlace,
  paintTerrain,
  setCliff,
  type BrushSize,
} from './map-edits.ts';

/** A tool of a game's own, such as one that places a piece. */
export interface GameTool<S = unknown> {
  readonly kind: 'game';
  /** Two tools with the same id are the same tool. */
  readonly id: string;
  /** What a press on the map will do. */
  readonly prompt: string;
  apply(scenario: S, hex: Hex): S;
  /** A drag uses it on every hex that it crosses. */
  readonly paints?: boolean;
  /** The id of the piece to select once it has been used on a hex. */
  selects?(scenario: S, hex: Hex): string | null;
}

/** What a press on the map does. */
export type Tool =
  | { readonly kind: 'look' | 'road' | 'unroad' | 'cliff' | 'unplace' | 'outline' | 'slideScan' | 'erase' }
  | { readonly kind: 'terrain'; readonly terrain: Terrain }
  | { readonly kind: 'elevation'; readonly level: number }
  | { readonly kind: 'place'; readonly name: string }
  | { readonly kind: 'pinScan'; readonly hexes: readonly [Hex, Hex] }
  | GameTool;

export const LOOK: Tool = { kind: 'look' };

export const sameTool = (one: Tool, other: Tool): boolean =>
  one.kind === 'game' && other.kind === 'game' ? one.id === other.id : sameData(one, other);

/** Cliffs take their hexes two by two. */
function toggleCliffs(map: HexMap, [one, other, ...rest]: readonly Hex[]): HexMap {
  return one && other ? toggleCliffs(setCliff(map, one, other, !hasCliff(map, one, other)), rest) : map;
}

/** Uses a tool on hexes of the map, whether they were clicked, dragged over or typed. */
export function mapAfterTool(map: HexMap, tool: Tool, hexes: readonly Hex[], brush: BrushSize): HexMap {
  const brushed = (): Hex[] => hexes.flatMap((hex) => brushHexes(map, hex, brush));
  switch (tool.kind) {
    case 'terrain':
      return paintTerrain(map, brushed(), tool.terrain);
    case 'elevation':
      return paintElevation(map, brushed(), tool.level);
    case 'place':
      return tool.name.trim() === '' ? map : paintPlace(map, brushed(), tool.name.trim());
    case 'unplace':
      return paintPlace(map, brushed(), null);
    case 'road':
      return drawRoad(map, hexes);
    case 'unroad':
      return cutRoads(map, (one, other) => hexes.includes(one) || hexes.includes(other));
    case 'cliff':
      return toggleCliffs(map, hexes);
    default:
      return map;
  }
}
