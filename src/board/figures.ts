import { centreOf, type Point } from '../hex/layout.ts';
import type { Pose } from './animation.ts';
import { crosshair, plate, ring, SELECTION } from './markers.ts';
import type { Picture, Scene, Zone } from './scene.ts';
import { PIECE_SIZE, sizeOf, type Slot } from './slots.ts';

/** A picture at a place on the map. */
export interface Figure extends Point, Partial<Omit<Pose, keyof Point>> {
  readonly picture: Picture;
  /** Its size keeps changing, so it is painted once and stretched. */
  readonly moving?: boolean;
}

const MARKERS: Partial<Record<Zone['pattern'], (colour: string) => Picture>> = { ring, crosshair };

/** Rings and crosshairs go over the pieces, hex by hex; other zones lie on the ground. */
export const liesOnGround = (zone: Zone): boolean => !(zone.pattern in MARKERS);

export function pieceFigures(slots: readonly Slot[]): Figure[] {
  return slots.flatMap((slot) => {
    const { piece, x, y, scale } = slot;
    const figure = { picture: piece.picture, x, y, scale, alpha: piece.faded ? 0.5 : 1 };
    return piece.selected
      ? [{ picture: SELECTION, x, y, scale: sizeOf(slot) / PIECE_SIZE }, figure]
      : [figure];
  });
}

/** Labels keep clear of counters, and grow as the map shrinks so that they can still be read. */
export function markerFigures({ zones, labels, pieces }: Scene, zoom: number): Figure[] {
  const markers = zones.flatMap(({ hexes, colour, pattern }) => {
    const picture = MARKERS[pattern]?.(colour);
    return picture ? hexes.map((hex) => ({ picture, ...centreOf(hex) })) : [];
  });
  const occupied = new Set(pieces.map((piece) => piece.hex));
  const scale = Math.min(1.4, Math.max(0.55, 0.9 / Math.sqrt(zoom)));
  const plates = labels.map((label) => {
    const { x, y } = centreOf(label.hex);
    return { picture: plate(label), x, y: occupied.has(label.hex) ? y - 33 : y, scale };
  });
  return [...markers, ...plates];
}
