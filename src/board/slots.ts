import type { Hex } from '../hex/coords.ts';
import { centreOf, type Box, type Point } from '../hex/layout.ts';
import type { Piece } from './scene.ts';

/** The side of a full-sized counter, in map units. Its picture may be larger, to hold badges. */
export const PIECE_SIZE = 52;
export const BASE_SIZE = 68;

interface Spot extends Point {
  readonly scale: number;
}

/** Where a piece lies, in map units. */
export interface Slot extends Spot {
  readonly piece: Piece;
  /** The pieces that it hides, which have no slots. */
  readonly beneath?: readonly Piece[];
}

const MIDDLE: Spot = { x: 0, y: 0, scale: 1 };
/** A counter moves up to leave room at its foot. */
const RAISED: Spot = { x: 0, y: -6, scale: 1 };
const WHOLE: Box = { x: -32, y: -32, width: 64, height: 64 };
const FOOT: Box = { x: -30, y: 19, width: 60, height: 22 };
const YARD: Box = { x: -33, y: 7, width: 66, height: 32 };
const MOST_IN_YARD = 2;
/** Minor pieces look out from under a stack. */
const FLANKS: readonly Spot[] = [
  { x: -31, y: 9, scale: 0.42 },
  { x: 31, y: 13, scale: 0.42 },
];

/** Rows of equal spots, as large as the box allows, with none overlapping. */
function rowsIn(box: Box, count: number, mostScale: number): Spot[] {
  const sizeWith = (columns: number): number =>
    Math.min(box.width / columns, box.height / Math.ceil(count / columns), mostScale * PIECE_SIZE);
  let columns = 1;
  for (let more = 2; more <= count; more++) if (sizeWith(more) > sizeWith(columns)) columns = more;
  const size = sizeWith(columns);
  const rows = Math.ceil(count / columns);
  return Array.from({ length: count }, (_, n) => {
    const row = Math.floor(n / columns);
    const inRow = Math.min(columns, count - row * columns);
    return {
      x: box.x + box.width / 2 + ((n % columns) - (inRow - 1) / 2) * size,
      y: box.y + box.height / 2 + (row - (rows - 1) / 2) * size,
      scale: size / PIECE_SIZE,
    };
  });
}

function spread(hex: Hex, pieces: readonly Piece[]): Slot[] {
  const centre = centreOf(hex);
  const placed = (some: readonly Piece[], spots: readonly Spot[], beneath?: readonly Piece[]): Slot[] =>
    some.slice(0, spots.length).map((piece, n) => {
      const { x, y, scale } = spots[n] ?? MIDDLE;
      return { piece, x: centre.x + x, y: centre.y + y, scale, beneath };
    });
  const minors = pieces.filter(({ rank }) => rank === 'minor');
  const stack = pieces.filter(({ rank }) => rank !== 'minor');
  const top = stack.find(({ rank }) => rank === 'base') ?? stack.find(({ selected }) => selected) ?? stack[0];
  if (!top) return placed(minors, rowsIn(WHOLE, minors.length, 0.8));
  if (pieces.length === 1) return placed([top], [MIDDLE]);
  const others = stack.filter((piece) => piece !== top);
  if (top.rank === 'major' && others.length === 0)
    return [...placed([top], [RAISED]), ...placed(minors, rowsIn(FOOT, minors.length, 1))];
  // Those that are picked from inside a base come out into its yard.
  const out = top.rank === 'base' ? others.filter(({ selected }) => selected).slice(0, MOST_IN_YARD) : [];
  const beneath = [...others.filter((piece) => !out.includes(piece)), ...minors.slice(FLANKS.length)];
  return [
    ...placed([top], [top.rank === 'base' ? MIDDLE : RAISED], beneath),
    ...placed(out, rowsIn(YARD, out.length, 1)),
    ...placed(minors, FLANKS),
  ];
}

const HEIGHTS: Readonly<Record<Piece['rank'], number>> = { base: 0, minor: 1, major: 2 };
const heightOf = ({ piece }: Slot): number => HEIGHTS[piece.rank] + (piece.selected ? 0.5 : 0);

/** The places of the pieces in sight, from the bottom up. Nothing lies on a major piece. */
export function slotsOf(pieces: readonly Piece[]): Slot[] {
  const byHex = new Map<Hex, Piece[]>();
  for (const piece of pieces) {
    const others = byHex.get(piece.hex);
    if (others) others.push(piece);
    else byHex.set(piece.hex, [piece]);
  }
  return [...byHex]
    .flatMap(([hex, stack]) => spread(hex, stack))
    .sort((one, other) => heightOf(one) - heightOf(other));
}

export const sizeOf = ({ piece, scale }: Slot): number =>
  scale * (piece.rank === 'base' ? BASE_SIZE : PIECE_SIZE);

/** Where a piece rests: in its own slot, or under the piece that hides it. */
export function placeOf(slots: readonly Slot[], id: string): Spot | undefined {
  const slot = slots.find(
    ({ piece, beneath }) => piece.id === id || beneath?.some((under) => under.id === id),
  );
  if (!slot) return undefined;
  return {
    x: slot.x,
    y: slot.y,
    scale: slot.piece.id !== id && slot.piece.rank === 'base' ? 0.5 : slot.scale,
  };
}

/** The topmost piece there. Where the pieces of two hexes overlap, the nearer one's hex wins. */
export function slotAt(slots: readonly Slot[], { x, y }: Point): Slot | undefined {
  const away = (slot: Slot): number => Math.max(Math.abs(x - slot.x), Math.abs(y - slot.y));
  const under = slots.filter((slot) => away(slot) <= sizeOf(slot) / 2);
  const [nearest] = under.toSorted((one, other) => away(one) - away(other));
  return under.findLast((slot) => slot.piece.hex === nearest?.piece.hex);
}

/** A point at which a pick means this piece. Undefined if it must be fanned out first. */
export function handleOf(slots: readonly Slot[], id: string): Point | undefined {
  const slot = slots.find(({ piece }) => piece.id === id);
  return slot && slotAt(slots, slot) === slot ? { x: slot.x, y: slot.y } : undefined;
}
