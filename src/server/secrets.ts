import { createHash, randomBytes } from 'node:crypto';

export const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex');

export const freshSeed = (): number => randomBytes(6).readUIntBE(0, 6);

/** Enough of a game's id to tell it apart in a log. The whole id would let a reader watch the game. */
export const shortId = (game: string): string => game.slice(0, 6);
