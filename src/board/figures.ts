import { centreOf, type Point } from '../hex/layout.ts';
import type { Pose } from './animation.ts';
import { crosshair, plate, ring, SELECTION } from './markers.ts';
import type { Picture, Scene, Zone } from './scene.ts';
import { PIECE_SIZE, sizeOf, type Slot } from './slots.ts';
import { countPicture, stripPicture, tabsOf } from './stacks.ts';

/** A picture at a place on the map. */
export interface Figure extends Point, Partial<Omit<Pose, keyof Point>> {
  readonly picture: Picture;
  /** For one whose scale keeps changing: the scale at which it is painted once, to be stretched from there. */
  readonly paintedAt?: number;
}

const MARKERS: Partial<Record<Zone['pattern'], (colour: string) => Picture>> = { ring, crosshair };

/** Rings and crosshairs go over the pieces, hex by hex; other zones lie on the ground. */
export const liesOnGround = (zone: Zone): boolean => !(zone.pattern in MARKERS);

/** The edges of so many counters show under the top one, each this far out. */
const EDGES = { most: 2, step: 3.2 };

function counterFigures(slot: Slot): Figure[] {
  const { piece, x, y, scale, beneath = [] } = slot;
  const stacked = piece.rank === 'major' ? beneath.filter(({ rank }) => rank !== 'minor') : [];
  const edges = stacked.slice(0, EDGES.most).map(({ picture }, n) => {
    const out = (n + 1) * EDGES.step;
    return { picture, x: x + out, y: y + out };
  });
  return [
    ...edges.toReversed(),
    ...(piece.selected ? [{ picture: SELECTION, x, y, scale: sizeOf(slot) / PIECE_SIZE }] : []),
    { picture: piece.picture, x, y, scale, alpha: piece.faded ? 0.5 : 1 },
    ...(stacked.length > 0 ? [{ picture: countPicture(stacked.length + 1), x: x + 21, y: y - 2 }] : []),
  ];
}

function stripFigures({ piece, x, y, beneath = [] }: Slot): Figure[] {
  const tabs = tabsOf(beneath);
  return tabs.length > 0
    ? [{ picture: stripPicture(tabs), x, y: y + (piece.rank === 'base' ? 25 : 33) }]
    : [];
}

/** A stack's strip lies over its neighbours, and a base's under whatever stands in its yard. */
export const pieceFigures = (slots: readonly Slot[]): Figure[] => [
  ...slots.flatMap((slot) => [
    ...counterFigures(slot),
    ...(slot.piece.rank === 'base' ? stripFigures(slot) : []),
  ]),
  ...slots.filter(({ piece, beneath }) => beneath && piece.rank !== 'base').flatMap(stripFigures),
];

/** Labels keep clear of counters, and grow as the map shrinks so that they can still be read. */
export function markerFigures({ zones, labels, pieces, pins = [] }: Scene, zoom: number): Figure[] {
  const markers = zones.flatMap(({ hexes, colour, pattern }) => {
    const picture = MARKERS[pattern]?.(colour);
    return picture ? hexes.map((hex) => ({ picture, ...centreOf(hex) })) : [];
  });
  const occupied = new Set(pieces.map((piece) => piece.hex));
  // The scale goes in steps, so that a zoom does not paint every label again in every frame.
  const scale = Math.round(10 * Math.min(1.4, Math.max(0.55, 0.9 / Math.sqrt(zoom)))) / 10;
  const plates = labels.map((label) => {
    const { x, y } = centreOf(label.hex);
    return { picture: plate(label), x, y: occupied.has(label.hex) ? y - 33 : y, scale };
  });
  return [...pins.map((pin) => ({ ...pin, scale })), ...markers, ...plates];
}
