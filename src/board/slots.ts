import type { Hex } from '../hex/coords.ts';
import { centreOf, type Box, type Point } from '../hex/layout.ts';
import type { Piece } from './scene.ts';

/** The side of a full-sized counter, in map units. Its picture may be larger, to hold badges. */
export const PIECE_SIZE = 52;
const BASE_SIZE = 68;

interface Spot extends Point {
  readonly scale: number;
}

/** Where a piece lies, in map units. */
export interface Slot extends Spot {
  readonly piece: Piece;
}

const WHOLE: Box = { x: -32, y: -32, width: 64, height: 64 };
const UPPER: Box = { x: -33, y: -33, width: 66, height: 49 };
const FOOT: Box = { x: -30, y: 15, width: 60, height: 24 };
const YARD: Box = { x: -33, y: 9, width: 66, height: 30 };

const PAIR: readonly Spot[] = [
  { x: 10, y: 10.5, scale: 0.75 },
  { x: -10, y: -10.5, scale: 0.75 },
];
const BESIDE_PAIR: readonly Spot[] = [
  { x: 21, y: -20, scale: 0.46 },
  { x: -21, y: 20, scale: 0.46 },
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

/** Spots for the major pieces, then the minor ones. */
function spotsFor(majors: number, minors: number): Spot[] {
  if (majors === 0) return rowsIn(WHOLE, minors, 0.8);
  if (majors === 2 && minors <= BESIDE_PAIR.length) return [...PAIR, ...BESIDE_PAIR];
  if (minors === 0) return rowsIn(WHOLE, majors, 1);
  return [...rowsIn(UPPER, majors, 1), ...rowsIn(FOOT, minors, 1)];
}

function spread(hex: Hex, pieces: readonly Piece[]): Slot[] {
  const ranked = (rank: Piece['rank']): Piece[] => pieces.filter((piece) => piece.rank === rank);
  const [base, ...moreBases] = ranked('base');
  const majors = [...moreBases, ...ranked('major')];
  const minors = ranked('minor');
  const whole = { x: 0, y: 0, scale: 1 };
  const spots = base
    ? [whole, ...rowsIn(YARD, majors.length + minors.length, 1)]
    : spotsFor(majors.length, minors.length);
  const centre = centreOf(hex);
  return [...(base ? [base] : []), ...majors, ...minors].map((piece, n) => {
    const { x, y, scale } = spots[n] ?? whole;
    return { piece, x: centre.x + x, y: centre.y + y, scale };
  });
}

const raised = (slot: Slot): number => (slot.piece.selected ? 1 : 0);

/** Every piece's place, from the bottom up. Small ones lie on top, where a neighbour cannot hide them. */
export function slotsOf(pieces: readonly Piece[]): Slot[] {
  const byHex = new Map<Hex, Piece[]>();
  for (const piece of pieces) {
    const others = byHex.get(piece.hex);
    if (others) others.push(piece);
    else byHex.set(piece.hex, [piece]);
  }
  return [...byHex]
    .flatMap(([hex, stack]) => spread(hex, stack))
    .sort((one, other) => sizeOf(other) - sizeOf(one) || raised(one) - raised(other));
}

export const sizeOf = ({ piece, scale }: Slot): number =>
  scale * (piece.rank === 'base' && scale === 1 ? BASE_SIZE : PIECE_SIZE);

/** The topmost piece there. Where the pieces of two hexes overlap, the nearer one's hex wins. */
export function slotAt(slots: readonly Slot[], { x, y }: Point): Slot | undefined {
  const away = (slot: Slot): number => Math.max(Math.abs(x - slot.x), Math.abs(y - slot.y));
  const under = slots.filter((slot) => away(slot) <= sizeOf(slot) / 2);
  const [nearest] = under.toSorted((one, other) => away(one) - away(other));
  return under.findLast((slot) => slot.piece.hex === nearest?.piece.hex);
}

/** A point of the piece that nothing covers. */
export const handleOf = (slot: Slot): Point => ({
  x: slot.x,
  y: sizeOf(slot) === BASE_SIZE ? slot.y - BASE_SIZE / 8 : slot.y,
});
