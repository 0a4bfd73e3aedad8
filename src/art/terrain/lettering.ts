import { write } from '../../board/canvas.ts';
import { nearestHex } from '../../board/cursor.ts';
import { gridOf } from '../../hex/grid.ts';
import { centreOf, type Point } from '../../hex/layout.ts';
import type { HexMap } from '../../hex/map.ts';
import type { Brush } from './brush.ts';

/** Below this scale hex numbers are too small to read. */
const NUMBER_SCALE = 0.52;
/** The most room that a place name takes, in map units. */
export const NAME_WIDTH = 220;

export interface PlaceName extends Point {
  readonly text: string;
  readonly size: number;
}

/** Each name goes at the foot of its place's middle hex, where a counter leaves it showing. */
export function placeNamesOf(map: HexMap): PlaceName[] {
  const { byHex } = gridOf(map);
  return Object.entries(map.places).flatMap(([name, listed]) => {
    const hexes = listed.filter((hex) => byHex.has(hex));
    const mean = (axis: keyof Point): number =>
      hexes.reduce((sum, hex) => sum + centreOf(hex)[axis], 0) / hexes.length;
    const middle = nearestHex(hexes, { x: mean('x'), y: mean('y') + 1 });
    if (middle === undefined) return [];
    const { x, y } = centreOf(middle);
    return [{ text: name.toUpperCase(), size: hexes.length > 6 ? 26 : 18, x, y: y + 37 }];
  });
}

export function paintNames({ context, colours }: Brush, names: readonly PlaceName[]): void {
  for (const name of names) {
    context.letterSpacing = `${name.size / 9}px`;
    write(context, name.text, { ...name, colour: colours.name, halo: colours.nameHalo, width: NAME_WIDTH });
  }
  context.letterSpacing = '0px';
}

export function paintNumbers({ context, colours, cells, scale }: Brush): void {
  if (scale < NUMBER_SCALE) return;
  const size = scale < 1 ? 11 : 9.5;
  for (const { hex, terrain, elevation } of cells) {
    const { x, y } = centreOf(hex);
    const busy = terrain === 'woods' || terrain === 'town';
    write(context, hex, {
      x,
      y: y - 28,
      size,
      colour: busy ? colours.boldNumber : colours.number,
      halo: busy ? colours.paper : undefined,
    });
    if (elevation > 0) {
      write(context, `+${elevation}`, {
        x,
        y: y + 25,
        size: 11,
        colour: colours.name,
        halo: colours.nameHalo,
      });
    }
  }
}
