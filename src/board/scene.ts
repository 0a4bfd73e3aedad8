import type { Hex } from '../hex/coords.ts';
import type { Box, Point } from '../hex/layout.ts';

/** Something drawn in code, in map units, centred on the origin. Equal keys mean equal pictures. */
export interface Picture {
  readonly key: string;
  readonly width: number;
  readonly height: number;
  draw(context: CanvasRenderingContext2D): void;
}

/** The map itself. The board repaints it only when it is handed another object. */
export interface Ground {
  readonly hexes: readonly Hex[];
  readonly bounds: Box;
  /** Paints at least `area`, in map units. `scale` is device pixels to a map unit, for choosing detail. */
  paint(context: CanvasRenderingContext2D, area: Box, scale: number): void;
  /** Equal keys mean that `area` looks the same; an empty key, that it is blank. */
  keyOf(area: Box): string;
  /** Where it differs from an older ground, so that an edit repaints only what it touched. Null means anywhere. */
  changesSince(older: object): readonly Box[] | null;
}

/** What a stack calls a piece that it hides: two or three letters, in its side's colours. */
export interface PieceKind {
  readonly name: string;
  readonly face: string;
  readonly ink: string;
}

/** The `major` pieces of a hex make a stack, with the first selected one on top, or else the first. */
export interface Piece {
  readonly id: string;
  readonly hex: Hex;
  readonly picture: Picture;
  /** A `base` lies under its hex's other pieces, and `minor` ones give way to `major` ones. */
  readonly rank: 'base' | 'major' | 'minor';
  readonly kind?: PieceKind;
  readonly selected?: boolean;
  readonly faded?: boolean;
}

/** A set of hexes shown as one region. Colours are CSS colours; the pattern keeps it apart without them. */
export interface Zone {
  readonly hexes: readonly Hex[];
  readonly colour: string;
  readonly pattern: 'fill' | 'hatch' | 'dots' | 'outline' | 'ring' | 'crosshair';
  /** It outlasts a selection, as an objective does. It lies under the other zones, and is not painted again with them. */
  readonly lasting?: boolean;
}

export interface Route {
  /** From first to last; they need not touch. */
  readonly hexes: readonly Hex[];
  readonly colour: string;
  readonly dashed?: boolean;
  readonly arrow?: boolean;
}

/** A few characters on a small plate: the cost of a step, or odds. */
export interface Label {
  readonly hex: Hex;
  readonly text: string;
  readonly colour?: string;
}

/** A small picture over the pieces. Like a label, it grows as the map shrinks. */
export interface Pin extends Point {
  readonly picture: Picture;
}

export interface Scene {
  readonly ground: Ground;
  readonly pieces: readonly Piece[];
  readonly zones: readonly Zone[];
  readonly routes: readonly Route[];
  readonly labels: readonly Label[];
  /** Where pieces have been. These lie under everything else. */
  readonly trails?: readonly Route[];
  readonly pins?: readonly Pin[];
  /** The keyboard's place on the map. `BoardView` shows it only while the keyboard is in use. */
  readonly cursor?: Hex | null;
}

export interface MapPick {
  readonly hex: Hex;
  /** The piece under the pointer, if any. */
  readonly piece: string | null;
  readonly pointer: 'mouse' | 'touch' | 'keyboard';
  /** Shift, Ctrl or Cmd was held. */
  readonly additive: boolean;
}

/** A press and drag, offered to an editor before it pans the map. */
export interface Stroke {
  readonly stage: 'start' | 'move' | 'end';
  /** Null off the map. */
  readonly hex: Hex | null;
  readonly piece: string | null;
  /** In map units. */
  readonly point: Point;
  /** The nearest hexside, as an index into `DIRECTIONS`. */
  readonly direction: number;
}

/** A player's scan, to trace. */
export interface Underlay {
  readonly image: CanvasImageSource;
  /** Where the image's centre lies, in map units. */
  readonly x: number;
  readonly y: number;
  /** Map units to a pixel of the image. */
  readonly scale: number;
  /** Degrees, clockwise about its centre. */
  readonly rotation: number;
  /** From 0 to 1. The grid and terrain still show at 1. */
  readonly opacity: number;
}
