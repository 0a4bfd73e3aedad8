/** A hex number, `AABB`. The numbering is slanted: the row is `B − A`, and `(A + B) / 2` grows eastward. */
export type Hex = string;

/** The steps in A and B to the six neighbours, clockwise from the east: E, SE, SW, W, NW, NE. */
export const DIRECTIONS: readonly (readonly [number, number])[] = [
  [1, 1],
  [0, 1],
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, 0],
];

const digit = (hex: Hex, at: number): number => hex.charCodeAt(at) - 48;

export const aOf = (hex: Hex): number => digit(hex, 0) * 10 + digit(hex, 1);
export const bOf = (hex: Hex): number => digit(hex, 2) * 10 + digit(hex, 3);

/** Grows southward. */
export const rowOf = (hex: Hex): number => bOf(hex) - aOf(hex);

/** Making a hex's string, and hashing it for a look-up, is much of the cost of tracing a line. */
const made = Array<Hex | undefined>(100 * 100).fill(undefined);

/** Null where a coordinate does not fit in two digits. */
export function hexOf(a: number, b: number): Hex | null {
  if (a < 0 || a > 99 || b < 0 || b > 99) return null;
  return (made[a * 100 + b] ??= String(a * 100 + b).padStart(4, '0'));
}

/** Reads a hex number as people type it: `412` is `0412`. */
export function parseHex(text: string | number): Hex | null {
  const digits = String(text).trim();
  return /^\d{1,4}$/.test(digits) ? digits.padStart(4, '0') : null;
}

export function distance(from: Hex, to: Hex): number {
  const a = aOf(to) - aOf(from);
  const b = bOf(to) - bOf(from);
  return Math.max(Math.abs(a), Math.abs(b), Math.abs(a - b));
}

/** The next hex in one of the six `DIRECTIONS`, whether or not a map has it. */
export function stepFrom(hex: Hex, direction: number): Hex | null {
  const step = DIRECTIONS[direction];
  return step ? hexOf(aOf(hex) + step[0], bOf(hex) + step[1]) : null;
}

/** The direction that lies so many steps of 60° clockwise from another. */
export const turned = (direction: number, steps: number): number => (((direction + steps) % 6) + 6) % 6;

/** Twice the dot product of a direction and the line between two hexes, which keeps it a whole number. */
function along(from: Hex, to: Hex, direction: number): number {
  const [stepA = 0, stepB = 0] = DIRECTIONS[direction] ?? [];
  const [a, b] = [aOf(to) - aOf(from), bOf(to) - bOf(from)];
  return a * (2 * stepA - stepB) + b * (2 * stepB - stepA);
}

/** Whether a hex lies in the 60° centred on a direction, borders included. */
export function isInWedge(from: Hex, to: Hex, direction: number): boolean {
  const ahead = along(from, to, direction);
  return ahead >= along(from, to, turned(direction, 1)) && ahead >= along(from, to, turned(direction, -1));
}

/** The direction that points most nearly at a hex. Of two that are equally near, it is the one farther anticlockwise. */
export function directionTo(from: Hex, to: Hex): number {
  const [one = 0, other] = [...DIRECTIONS.keys()].filter((direction) => isInWedge(from, to, direction));
  return other === one + 5 ? other : one;
}
