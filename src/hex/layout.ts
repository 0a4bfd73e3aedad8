import { aOf, bOf, hexOf, type Hex } from './coords.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** Centre to corner, in map units. Hexes are pointy-topped. */
export const HEX_RADIUS = 40;
export const HEX_WIDTH: number = HEX_RADIUS * Math.sqrt(3);
const ROW_HEIGHT: number = HEX_RADIUS * 1.5;

export function centreOf(hex: Hex): Point {
  const a = aOf(hex);
  const b = bOf(hex);
  return { x: ((a + b) / 2) * HEX_WIDTH, y: (b - a) * ROW_HEIGHT };
}

/** Corners `d` and `d + 1` bound the hexside in direction `d`. */
export function cornerOf(hex: Hex, corner: number, radius: number = HEX_RADIUS): Point {
  const { x, y } = centreOf(hex);
  const angle = (Math.PI / 3) * corner - Math.PI / 6;
  return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
}

/** The hex under a point, whether or not a map has it. */
export function hexAt({ x, y }: Point): Hex | null {
  const row = y / ROW_HEIGHT;
  const a = x / HEX_WIDTH - row / 2;
  const b = a + row;
  const [nearA, nearB, nearRow] = [Math.round(a), Math.round(b), Math.round(row)];
  const [offA, offB, offRow] = [Math.abs(nearA - a), Math.abs(nearB - b), Math.abs(nearRow - row)];
  if (offA > offB && offA > offRow) return hexOf(nearB - nearRow, nearB);
  if (offB > offRow) return hexOf(nearA, nearA + nearRow);
  return hexOf(nearA, nearB);
}

/** The smallest box that holds all of these hexes. */
export function boundsOf(hexes: readonly Hex[]): Box {
  const centres = hexes.map(centreOf);
  const xs = centres.map((centre) => centre.x);
  const ys = centres.map((centre) => centre.y);
  const x = Math.min(...xs) - HEX_WIDTH / 2;
  const y = Math.min(...ys) - HEX_RADIUS;
  return { x, y, width: Math.max(...xs) + HEX_WIDTH / 2 - x, height: Math.max(...ys) + HEX_RADIUS - y };
}
