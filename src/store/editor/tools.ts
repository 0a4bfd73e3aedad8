import type { Side } from '../../core/sides.ts';
import type { PreparedPosition } from '../../games/salvage-wars/rules/prepared/format.ts';
import type { Scenario } from '../../games/salvage-wars/rules/scenario.ts';
import {
  putPiece,
  removePiece,
  topPieceAt,
  type Stock,
} from '../../games/salvage-wars/ui/editor/edits/position-edits.ts';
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
import { setAt } from './paths.ts';

/** What a press on the map does. */
export type Tool =
  | { readonly kind: 'look' | 'road' | 'unroad' | 'cliff' | 'unplace' | 'outline' }
  | { readonly kind: 'terrain'; readonly terrain: Terrain }
  | { readonly kind: 'elevation'; readonly level: number }
  | { readonly kind: 'place'; readonly name: string }
  | { readonly kind: 'slideScan' }
  | { readonly kind: 'pinScan'; readonly hexes: readonly [Hex, Hex] }
  | { readonly kind: 'put'; readonly stock: Stock }
  | { readonly kind: 'erase' | 'firstSite' }
  | { readonly kind: 'objective'; readonly side: Side };

export const LOOK: Tool = { kind: 'look' };

const FIRST_POINTS = 5;

/** Cliffs take their hexes two by two. */
function toggleCliffs(map: HexMap, [one, other, ...rest]: readonly Hex[]): HexMap {
  return one && other ? toggleCliffs(setCliff(map, one, other, !hasCliff(map, one, other)), rest) : map;
}

function mapAfter(map: HexMap, tool: Tool, hexes: readonly Hex[], brush: BrushSize): HexMap {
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

function erased(position: PreparedPosition, hex: Hex): PreparedPosition {
  const top = topPieceAt(position, hex);
  return top ? removePiece(position, top) : position;
}

function afterOne(scenario: Scenario, tool: Tool, hex: Hex): Scenario {
  const { position, firstSites, sides } = scenario;
  switch (tool.kind) {
    case 'put':
      return setAt(scenario, ['position'], position && putPiece(position, tool.stock, hex));
    case 'erase':
      return setAt(scenario, ['position'], position && erased(position, hex));
    case 'firstSite': {
      const others = firstSites.filter((site) => site !== hex);
      return { ...scenario, firstSites: firstSites.includes(hex) ? others : [...others, hex] };
    }
    case 'objective': {
      const points = hex in sides[tool.side].objectives ? undefined : FIRST_POINTS;
      return setAt(scenario, ['sides', tool.side, 'objectives', hex], points);
    }
    default:
      return scenario;
  }
}

/** Uses a tool on hexes of the map, whether they were clicked, dragged over or typed. */
export function afterTool(
  scenario: Scenario,
  tool: Tool,
  hexes: readonly Hex[],
  brush: BrushSize = 'hex',
): Scenario {
  const painted = setAt(scenario, ['map'], mapAfter(scenario.map, tool, hexes, brush));
  return hexes.reduce((changed, hex) => afterOne(changed, tool, hex), painted);
}
