import { nextDraw } from '../../../core/dice.ts';
import { bySide, enemyOf, type Side } from '../../../core/sides.ts';
import { byProgram, PROGRAMMED_TYPES, UNIT_TYPES, type Programs, type UnitType } from './pieces.ts';
import { copyPublicState, type Force, type GameState } from './state.ts';
import type { View } from './view.ts';

/** What to assume for the secrets that a View does not show. A known fact always wins over a guess. */
export interface Guesses {
  /** A program with no guess is drawn from the types that its enemy may have. */
  readonly programs?: Readonly<Partial<Record<Side, Partial<Programs>>>>;
  /** For a purchase made and not yet revealed; without a guess it is empty. */
  readonly forces?: Readonly<Partial<Record<Side, Force>>>;
}

/** A state to look ahead in, with guessed secrets and its own dice. */
export function imagine(view: View, guesses: Guesses, seed: number): GameState {
  const drawTarget = (side: Side, nth: number): UnitType => {
    const { types } = view.scenario.sides[enemyOf(side)];
    // Counted back from zero, so that these draws are not the imagined game's dice as well.
    return nextDraw(
      { seed, draws: -2 - nth * 2 - (side === 'rust' ? 0 : 1) },
      types.length > 0 ? types : UNIT_TYPES,
    );
  };
  const programs = bySide((side) =>
    byProgram((type) => {
      if (!view.bought[side]) return null;
      return (
        view.programs[side][type] ??
        guesses.programs?.[side]?.[type] ??
        drawTarget(side, PROGRAMMED_TYPES.indexOf(type))
      );
    }),
  );
  const unrevealed = (side: Side): boolean => view.phase === 'purchase' && view.bought[side];
  const forces = bySide(
    (side) => view.forces[side] ?? (unrevealed(side) ? (guesses.forces?.[side] ?? { units: [] }) : null),
  );
  return Object.assign(copyPublicState(view), { programs, forces, seed, draws: 0 });
}
