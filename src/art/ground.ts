import { grown, holds, overlaps } from '../board/geometry.ts';
import type { Ground } from '../board/scene.ts';
import { sameData } from '../core/same-data.ts';
import type { Hex } from '../hex/coords.ts';
import { gridOf, hexesOfMap, type Cell, type Grid } from '../hex/grid.ts';
import { boundsOf, centreOf, HEX_RADIUS, HEX_WIDTH, type Box, type Point } from '../hex/layout.ts';
import type { HexMap } from '../hex/map.ts';
import type { Towns } from '../hex/terrain.ts';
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

/** A hex also shapes its neighbours' paint, so a change to it shows this far from its centre. */
const INFLUENCE = REACH + HEX_WIDTH;
const NAME_REACH = NAME_WIDTH / 2 + 8;

interface Layout {
  readonly centres: readonly Point[];
  readonly bounds: Box;
}

const layouts = new WeakMap<readonly Hex[], Layout>();

function layoutOf(hexes: readonly Hex[]): Layout {
  let layout = layouts.get(hexes);
  if (!layout) layouts.set(hexes, (layout = { centres: hexes.map(centreOf), bounds: boundsOf(hexes) }));
  return layout;
}

/** Compares all that a cell's look depends on, apart from its neighbours. */
function looksAlike(one: Cell, other: Cell | undefined): boolean {
  if (one.terrain !== other?.terrain || one.elevation !== other.elevation) return false;
  return (
    one.onRoad === other.onRoad &&
    one.links.length === other.links.length &&
    one.links.every(({ direction, road, cliff }, n) => {
      const twin = other.links[n];
      return direction === twin?.direction && road === twin.road && cliff === twin.cliff;
    })
  );
}

const around = (point: Point, reach: number): Box => grown({ ...point, width: 0, height: 0 }, reach);

let groundsMade = 0;

class MapGround implements Ground {
  readonly hexes: readonly Hex[];
  readonly bounds: Box;
  readonly #key = `ground ${groundsMade++}`;
  readonly #theme: Theme;
  readonly #towns: Towns;
  readonly #grid: Grid;
  readonly #centres: readonly Point[];
  readonly #names: readonly PlaceName[];
  /** Each tile asks for the same changes. */
  readonly #changes = new WeakMap<MapGround, readonly Box[]>();

  constructor(map: HexMap, theme: Theme, towns: Towns) {
    this.hexes = hexesOfMap(map);
    const { centres, bounds } = layoutOf(this.hexes);
    this.bounds = bounds;
    this.#centres = centres;
    this.#theme = theme;
    this.#towns = towns;
    this.#grid = gridOf(map);
    this.#names = placeNamesOf(map);
  }

  keyOf(area: Box): string {
    const box = grown(area, INFLUENCE);
    return overlaps(box, this.bounds) && this.#centres.some((centre) => holds(box, centre)) ? this.#key : '';
  }

  changesSince(older: object): readonly Box[] | null {
    if (!(older instanceof MapGround) || older.#theme !== this.#theme || older.#towns !== this.#towns)
      return null;
    let changes = this.#changes.get(older);
    if (!changes) this.#changes.set(older, (changes = this.#compare(older)));
    return changes;
  }

  paint(context: CanvasRenderingContext2D, area: Box, scale: number): void {
    const brush = {
      context,
      scale,
      colours: MAP_COLOURS[this.#theme],
      towns: this.#towns,
      cells: this.#cellsIn(grown(area, REACH)),
      around: this.#cellsIn(grown(area, INFLUENCE)),
    };
    for (const paint of PAINTERS) paint(brush);
    paintNames(
      brush,
      this.#names.filter((name) => holds(grown(area, NAME_REACH), name)),
    );
  }

  #cellsIn(box: Box): Cell[] {
    return this.#grid.cells.filter((cell) => holds(box, this.#centres[cell.index] ?? centreOf(cell.hex)));
  }

  #compare(older: MapGround): Box[] {
    const [now, was] = [this.#grid, older.#grid];
    const cells =
      this.hexes === older.hexes
        ? now.cells.filter((cell) => !looksAlike(cell, was.cells[cell.index]))
        : [
            ...now.cells.filter((cell) => !looksAlike(cell, was.byHex.get(cell.hex))),
            ...was.cells.filter((cell) => !now.byHex.has(cell.hex)),
          ];
    const onlyIn = (one: MapGround, other: MapGround): PlaceName[] =>
      one.#names.filter((name) => !other.#names.some((twin) => twin.x === name.x && sameData(twin, name)));
    return [
      ...cells.map((cell) => around(centreOf(cell.hex), INFLUENCE)),
      ...[...onlyIn(this, older), ...onlyIn(older, this)].map((name) => around(name, NAME_REACH)),
    ];
  }
}

const grounds = new WeakMap<HexMap, Partial<Record<`${Theme} ${Towns}`, Ground>>>();

/** The same arguments always give the same object. */
export function groundOf(map: HexMap, theme: Theme, towns: Towns = 'ruined'): Ground {
  let looks = grounds.get(map);
  if (!looks) grounds.set(map, (looks = {}));
  return (looks[`${theme} ${towns}`] ??= new MapGround(map, theme, towns));
}
