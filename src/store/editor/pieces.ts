import type { Hex } from '../../hex/coords.ts';
import type { ValuePath } from './paths.ts';

/** A piece of a scenario's prepared position. */
export interface EditedPiece {
  /** The same as its id on the board. */
  readonly id: string;
  readonly hex: Hex;
  readonly name: string;
  /** Where the scenario holds it, so that a problem can select it. */
  readonly path: ValuePath;
}

/** How a game's pieces are listed, moved and removed. */
export interface PieceEdits<S> {
  /** From the bottom up. Empty for a scenario with no prepared position. */
  list(scenario: S): readonly EditedPiece[];
  /** It also gives the piece's id, which the move may have changed. */
  move(scenario: S, id: string, hex: Hex): { readonly scenario: S; readonly id: string };
  remove(scenario: S, id: string): S;
}
