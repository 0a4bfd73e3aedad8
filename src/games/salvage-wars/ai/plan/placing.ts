import { gridOf, type Cell } from '../../../../hex/grid.ts';
import { complexAt, flies } from '../../rules/lookup.ts';
import type { Unit } from '../../rules/pieces.ts';
import type { PublicState } from '../../rules/state.ts';
import type { Stop } from '../judge/range.ts';
import { cellOf } from '../travel.ts';

/** A stop, with what standing there is worth to one unit in RPs. */
export interface Option extends Stop {
  readonly worth: number;
}

/** A unit whose place for this turn is still to be settled. */
export interface Mover {
  readonly unit: Unit;
  readonly options: readonly Option[];
}

/** Books the hexes in which units will end their moves, before any of them has moved. */
export class Placing {
  readonly #state: PublicState;
  readonly #counts: Uint16Array;

  constructor(state: PublicState, movers: readonly Mover[]) {
    this.#state = state;
    this.#counts = new Uint16Array(gridOf(state.scenario.map).cells.length);

    const moving = new Set(movers.map(({ unit }) => unit));
    for (const unit of state.units) if (!moving.has(unit)) this.book(unit, cellOf(state, unit), 1);
  }

  /** A change of −1 takes a booking back. */
  book(unit: Unit, cell: Cell, change: 1 | -1): void {
    if (!flies(this.#state, unit.type)) this.#counts[cell.index] = (this.#counts[cell.index] ?? 0) + change;
  }

  /** What an option is worth, given the bookings so far; `-Infinity` if there is no room. */
  worth(unit: Unit, { cell, worth }: Option): number {
    const state = this.#state;
    const complex = complexAt(state, cell.hex);
    if (complex) return complex.side === unit.side ? worth : -Infinity;
    const isFull = (this.#counts[cell.index] ?? 0) >= state.scenario.ruleset.stacking;
    return isFull && !flies(state, unit.type) ? -Infinity : worth;
  }
}
