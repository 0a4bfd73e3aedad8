import { LEVELS } from '../content/opponents.ts';

/** The three levels, and the one-sided players that test a scenario's balance. */
export const PLAYER_NAMES = Object.freeze([...LEVELS, 'random', 'rush', 'turtle', 'air', 'economy'] as const);
export type PlayerName = (typeof PLAYER_NAMES)[number];
