import { randomAt } from '../core/dice.ts';

/** The seed that a game's computer players get. The game's dice do not follow from it. */
export const playSeedFor = (gameSeed: number): number => Math.floor(randomAt(gameSeed, -1) * 2 ** 31);

export const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
