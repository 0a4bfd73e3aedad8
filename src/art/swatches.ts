import type { Picture } from '../board/scene.ts';
import type { HexMap } from '../hex/map.ts';
import { outlineOf } from '../board/geometry.ts';
import { stroke } from '../board/canvas.ts';
import { boundsOf, centreOf } from '../hex/layout.ts';
import { groundOf } from './ground.ts';
import { MAP_COLOURS, type Theme } from './palette.ts';
import { picture } from './token.ts';

const [WEST, MIDDLE, EAST, NORTH_WEST, SOUTH_EAST, SOUTH_WEST] = [
  '0909',
  '1010',
  '1111',
  '1009',
  '1011',
  '0910',
];

const BLANK: HexMap = {
  format: 'salvage-wars/map',
  version: 1,
  id: 'swatch',
  name: 'Swatch',
  rows: [
    ['0806', '1412'],
    ['0807', '1312'],
    ['0707', '1313'],
    ['0708', '1213'],
    ['0608', '1214'],
  ],
  terrain: { woods: [], town: [], canal: [] },
  elevation: {},
  cliffs: [],
  roads: [],
  places: {},
};

const terrain = (hexes: Partial<HexMap['terrain']>): Partial<HexMap> => ({
  terrain: { ...BLANK.terrain, ...hexes },
});
const ROAD = { roads: [[WEST, MIDDLE, EAST]] };
const CANAL = terrain({ canal: [NORTH_WEST, MIDDLE, SOUTH_EAST] });
const HILL = { elevation: { 1: [MIDDLE] } };

const SWATCHES = {
  clear: {},
  woods: terrain({ woods: [MIDDLE] }),
  ruins: terrain({ town: [MIDDLE] }),
  town: terrain({ town: [MIDDLE] }),
  hill: HILL,
  cliff: {
    ...HILL,
    cliffs: [
      [MIDDLE, SOUTH_EAST],
      [MIDDLE, SOUTH_WEST],
    ],
  },
  water: CANAL,
  road: ROAD,
  bridge: { ...CANAL, ...ROAD },
} satisfies Record<string, Partial<HexMap>>;

export type Swatch = keyof typeof SWATCHES;

/** One hex of a tiny map, painted as the real one is. */
export function swatchPicture(swatch: Swatch, theme: Theme): Picture {
  return picture(`swatch ${swatch} ${theme}`, 100, (context) => {
    const { x, y } = centreOf(MIDDLE);
    const hex = new Path2D();
    // A little larger than the hex, to take in the cliff that hangs from its sides.
    hex.addPath(outlineOf([MIDDLE]), new DOMMatrix().scale(1.22, 1.22, 1, x, y));
    context.save();
    context.translate(-x, -y);
    context.clip(hex);
    // Painted as for a small scale, which leaves the hex numbers out.
    groundOf({ ...BLANK, ...SWATCHES[swatch] }, theme, swatch === 'town' ? 'whole' : 'ruined').paint(
      context,
      boundsOf([MIDDLE]),
      0.5,
    );
    stroke(context, hex, MAP_COLOURS[theme].rim, 3);
    context.restore();
  });
}
