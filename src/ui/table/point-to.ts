import type { Hex } from '../../hex/coords.ts';
import { board } from '../board/the-board.ts';

/** Brings the first hex into sight, and flashes them all. */
export function pointTo(hexes: readonly Hex[]): void {
  if (hexes[0] === undefined) return;
  board.reveal(hexes[0]);
  board.flash(hexes);
}
