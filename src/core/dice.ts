import { known } from './known.ts';

export const DIE_FACES = 6;

export const ROLLS: readonly number[] = Array.from({ length: DIE_FACES }, (_, n) => n + 1);

function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

/**
 * A seed's draw of a given number, from 0 up to 1. Saved games keep their dice to come only
 * as long as this function stays as it is.
 */
export function randomAt(seed: number, draw: number): number {
  const key = mix(mix(seed | 0) ^ Math.floor(seed / 2 ** 32) ^ 0x5a17a6e5);
  return (mix(mix(key + Math.imul(draw + 1, 0x9e3779b9)) ^ key) >>> 0) / 2 ** 32;
}

interface Dice {
  readonly seed: number;
  readonly draws: number;
}

/** The next roll, or one `ahead` of it. It is used up when the event that carries it is applied. */
export const nextRoll = (dice: Dice, ahead = 0): number =>
  1 + Math.floor(randomAt(dice.seed, dice.draws + ahead) * DIE_FACES);

export function nextDraw<T>(dice: Dice, choices: readonly T[]): T {
  return known(choices[Math.floor(randomAt(dice.seed, dice.draws) * choices.length)], 'choice to draw');
}

/** A table's entry for a roll; a roll off either end counts as that end. */
export function forRoll<T>(column: readonly T[], roll: number): T {
  return known(column[Math.max(1, Math.min(column.length, roll)) - 1], `table entry for a roll of ${roll}`);
}

/** The least seed whose next rolls are these, for a lesson or a test. Each roll makes the search six times as long. */
export function seedRolling(rolls: readonly number[], draws = 0): number {
  let seed = 0;
  while (rolls.some((roll, ahead) => nextRoll({ seed, draws }, ahead) !== roll)) seed++;
  return seed;
}
