import { groundOf } from '../../../art/ground.ts';
import type { Theme } from '../../../art/palette.ts';
import { grown, overlaps } from '../../../board/geometry.ts';
import type { Ground } from '../../../board/scene.ts';
import type { Hex } from '../../../hex/coords.ts';
import { boundsOf, type Box } from '../../../hex/layout.ts';
import type { HexMap } from '../../../hex/map.ts';
import { paintMasonry, paintRubble, type Masonry } from './masonry.ts';

/** How far masonry’s paint can reach beyond its hexes. */
const OVERHANG = 36;

/** One structure, or one hex of rubble. */
interface Patch {
  readonly key: string;
  readonly box: Box;
  paint(context: CanvasRenderingContext2D): void;
}

/** The map, with the masonry that stands on it. */
class BuiltGround implements Ground {
  readonly hexes: readonly Hex[];
  readonly bounds: Box;
  readonly bare: Ground;
  readonly #patches: readonly Patch[];

  constructor(bare: Ground, structures: readonly Masonry[], rubble: readonly Hex[]) {
    const around = (hexes: readonly Hex[]): Box => grown(boundsOf(hexes), OVERHANG);
    this.hexes = bare.hexes;
    this.bounds = bare.bounds;
    this.bare = bare;
    this.#patches = [
      ...rubble.map((hex): Patch => ({
        key: hex,
        box: around([hex]),
        paint: (context) => paintRubble(context, hex),
      })),
      ...structures.map((each): Patch => ({
        key: JSON.stringify([each.side, each.rating, each.height, each.rooms, each.walls]),
        box: around([...each.rooms, ...each.walls]),
        paint: (context) => paintMasonry(context, each),
      })),
    ];
  }

  keyOf(area: Box): string {
    return this.#patchesIn(area).reduce((key, patch) => key + patch.key, this.bare.keyOf(area));
  }

  changesSince(older: object): readonly Box[] | null {
    if (!(older instanceof BuiltGround)) return null;
    const onlyIn = (one: BuiltGround, other: BuiltGround): Box[] =>
      one.#patches
        .filter(({ key }) => !other.#patches.some((twin) => twin.key === key))
        .map(({ box }) => box);
    const below = older.bare === this.bare ? [] : this.bare.changesSince(older.bare);
    return below && [...below, ...onlyIn(this, older), ...onlyIn(older, this)];
  }

  paint(context: CanvasRenderingContext2D, area: Box, scale: number): void {
    this.bare.paint(context, area, scale);
    for (const patch of this.#patchesIn(area)) patch.paint(context);
  }

  #patchesIn(area: Box): Patch[] {
    return this.#patches.filter(({ box }) => overlaps(box, area));
  }
}

const cleared = new WeakMap<HexMap, HexMap>();

/** Ruins are loose bricks here, so the map's own painter is not to draw them as a town. */
function withoutTowns(map: HexMap): HexMap {
  let bare = cleared.get(map);
  if (!bare) cleared.set(map, (bare = { ...map, terrain: { ...map.terrain, town: [] } }));
  return bare;
}

const tables = new WeakMap<readonly Masonry[], BuiltGround>();

/** The rubble never changes unless the structures do, so the same list gives the same object. */
export function tableOf(
  map: HexMap,
  theme: Theme,
  structures: readonly Masonry[],
  rubble: readonly Hex[] = [],
): Ground {
  const bare = groundOf(withoutTowns(map), theme);
  let table = tables.get(structures);
  if (table?.bare !== bare)
    tables.set(structures, (table = new BuiltGround(bare, structures, [...map.terrain.town, ...rubble])));
  return table;
}
