import { grown, holds } from '../board/geometry.ts';
import type { Ground } from '../board/scene.ts';
import { gridOf, type Cell } from '../hex/grid.ts';
import { boundsOf, centreOf, HEX_RADIUS, HEX_WIDTH, type Box } from '../hex/layout.ts';
import type { HexMap } from '../hex/map.ts';
import { MAP_COLOURS, type Theme } from './palette.ts';
import type { Brush } from './terrain/brush.ts';
import { paintCanal, paintVerges } from './terrain/canal.ts';
import { paintCliffs, paintHills } from './terrain/hills.ts';
import { NAME_WIDTH, paintNames, paintNumbers, placeNamesOf, type PlaceName } from './terrain/lettering.ts';
import { paintGrid, paintPaper, paintRim } from './terrain/paper.ts';
import { paintPlain } from './terrain/plain.ts';
import { paintRoads } from './terrain/roads.ts';
import { paintBuildings, paintPaving } from './terrain/ruins.ts';
import { paintTrees, paintUndergrowth } from './terrain/woods.ts';

/** How far from its centre a hex's paint can reach, shadows included. */
const REACH = HEX_RADIUS + 16;

/** From the bottom up. */
const PAINTERS: readonly ((brush: Brush) => void)[] = [
  paintPaper,
  paintPlain,
  paintVerges,
  paintHills,
  paintUndergrowth,
  paintPaving,
  paintCanal,
  paintGrid,
  paintRoads,
  paintBuildings,
  paintTrees,
  paintCliffs,
  paintRim,
  paintNumbers,
];

/** All that a cell's look depends on, apart from its neighbours. */
const lookOf = ({ hex, terrain, elevation, onRoad, links }: Cell): string =>
  `${hex}${terrain}${elevation}${onRoad ? 'R' : ''}${links.map(({ direction, road, cliff }) => (road ? `r${direction}` : '') + (cliff ? `c${direction}` : '')).join('')};`;

function makeGround(map: HexMap, theme: Theme): Ground {
  const { cells } = gridOf(map);
  const hexes = cells.map((cell) => cell.hex);
  const located = cells.map((cell) => ({ cell, ...centreOf(cell.hex) }));
  const names = placeNamesOf(map);
  const cellsNear = (area: Box, margin: number): Cell[] => {
    const box = grown(area, margin);
    return located.filter((place) => holds(box, place)).map(({ cell }) => cell);
  };
  const namesNear = (area: Box): PlaceName[] =>
    names.filter((name) => holds(grown(area, NAME_WIDTH / 2 + 8), name));
  return {
    hexes,
    bounds: boundsOf(hexes),
    keyOf(area) {
      const looks = cellsNear(area, REACH + HEX_WIDTH)
        .map(lookOf)
        .join('');
      return looks && theme + looks + JSON.stringify(namesNear(area));
    },
    paint(context, area, scale) {
      const brush = {
        context,
        scale,
        colours: MAP_COLOURS[theme],
        cells: cellsNear(area, REACH),
        around: cellsNear(area, REACH + HEX_WIDTH),
      };
      for (const paint of PAINTERS) paint(brush);
      paintNames(brush, namesNear(area));
    },
  };
}

const grounds: Readonly<Record<Theme, WeakMap<HexMap, Ground>>> = {
  light: new WeakMap(),
  dark: new WeakMap(),
};

/** The same map and theme always give the same object. */
export function groundOf(map: HexMap, theme: Theme): Ground {
  let ground = grounds[theme].get(map);
  if (!ground) grounds[theme].set(map, (ground = makeGround(map, theme)));
  return ground;
}
