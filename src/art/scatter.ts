import type { Point } from '../hex/layout.ts';

export const ORIGIN: Point = { x: 0, y: 0 };

/** Numbers from 0 to 1 that depend only on the place, so that every tile paints a hex the same way. */
export function scatterAt({ x, y }: Point, salt: number): () => number {
  let state =
    Math.imul(Math.round(x), 73856093) ^ Math.imul(Math.round(y), 19349663) ^ Math.imul(salt, 83492791);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const again = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((again ^ (again >>> 15)) >>> 0) / 2 ** 32;
  };
}

export const polar = (from: Point, angle: number, length: number): Point => ({
  x: from.x + length * Math.cos(angle),
  y: from.y + length * Math.sin(angle),
});

export const shifted = (point: Point, x: number, y: number): Point => ({ x: point.x + x, y: point.y + y });

/** Turns points about the origin, then moves them to `origin`. */
export const placed =
  (origin: Point, angle: number) =>
  (x: number, y: number): Point =>
    polar(polar(origin, angle, x), angle + Math.PI / 2, y);
