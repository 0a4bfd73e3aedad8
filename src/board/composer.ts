import { sameData } from '../core/same-data.ts';
import type { Hex } from '../hex/coords.ts';
import { centreOf } from '../hex/layout.ts';
import type { Camera } from './camera.ts';
import { fanFigures, type Fan } from './fan.ts';
import { liesOnGround, markerFigures, pieceFigures } from './figures.ts';
import { CURSOR, HOVER } from './markers.ts';
import { routeSheet, stacked, tracingSheet, zoneSheet } from './marks.ts';
import type { Playback } from './playback.ts';
import type { Piece, Route, Scene, Underlay } from './scene.ts';
import { slotsOf, type Slot } from './slots.ts';
import type { Layers } from './stage.ts';
import { trailSheet } from './trails.ts';

/** Gives the last result again while it is handed a list of the same items. */
function lastOf<Item, Made>(
  make: (items: readonly Item[]) => Made,
  same: (one: Item, other: Item | undefined) => boolean = Object.is,
): (items: readonly Item[]) => Made {
  let last: { items: readonly Item[]; made: Made } | null = null;
  return (items) => {
    if (last?.items.length !== items.length || last.items.some((item, n) => !same(item, items[n])))
      last = { items, made: make(items) };
    return last.made;
  };
}

/** What lies over a scene at one moment. */
interface Moment {
  readonly underlay: Underlay | null;
  readonly hover: Hex | null;
  readonly fan: Fan | null;
  readonly playback: Playback | null;
}

/** Turns a scene into layers. A layer whose parts have not changed stays the same object, which the stage skips. */
export class Composer {
  readonly slotsOf: (pieces: readonly Piece[]) => Slot[] = lastOf(slotsOf);
  readonly #resting = lastOf(slotsOf);
  readonly #pieces = lastOf(pieceFigures);
  readonly #zones = lastOf(zoneSheet, sameData);
  readonly #lastingZones = lastOf(zoneSheet, sameData);
  readonly #lasting = lastOf(stacked);
  readonly #trails = lastOf(trailSheet);
  readonly #routes = lastOf<Route, Layers['routes']>(routeSheet, sameData);

  layersOf(scene: Scene, camera: Camera, { underlay, hover, fan, playback }: Moment): Layers {
    const slots = this.slotsOf(scene.pieces);
    const resting = playback?.resting(scene.pieces) ?? scene.pieces;
    const zones = scene.zones.filter(liesOnGround);
    return {
      ground: scene.ground,
      underlay,
      tracing: underlay && tracingSheet(scene.ground.hexes),
      lasting: this.#lasting([
        this.#trails(scene.trails ?? []),
        this.#lastingZones(zones.filter(({ lasting }) => lasting)),
      ]),
      zones: this.#zones(zones.filter(({ lasting }) => !lasting)),
      pieces: this.#pieces(resting === scene.pieces ? slots : this.#resting(resting)),
      routes: this.#routes(scene.routes),
      markers: [
        ...(hover ? [{ picture: HOVER, ...centreOf(hover) }] : []),
        ...markerFigures(scene, camera.zoom),
        ...(scene.cursor ? [{ picture: CURSOR, ...centreOf(scene.cursor) }] : []),
        ...(playback?.figures(slots, camera) ?? []),
        ...(fan ? fanFigures(fan) : []),
      ],
    };
  }
}
