import { randomAt } from '../../../core/dice.ts';
import { SIDES } from '../../../core/sides.ts';
import { sum } from '../../../core/sum.ts';
import { PHASES } from '../rules/state.ts';
import type { View } from '../rules/view.ts';

/** Gives numbers from 0 up to 1. */
export type Luck = () => number;

/** A player has no memory, so it takes a fresh stream of draws for each moment of the game. */
export function luckAt(view: View, seed: number): Luck {
  const moment = [
    view.decisions,
    SIDES.indexOf(view.side),
    PHASES.indexOf(view.phase),
    view.executing === null ? 0 : 1,
    view.mines.length,
    sum(view.units, ({ ticks, weapons }) => 1 + ticks + weapons.filter(({ used }) => used).length),
  ];
  const stream = moment.reduce((mixed, part) => Math.floor(randomAt(mixed, part) * 2 ** 31), seed);
  let draws = 0;
  return () => randomAt(stream, draws++);
}
