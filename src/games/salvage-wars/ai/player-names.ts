/** The opponents that New game offers, and `random`, which only the simulator has. */
export const PLAYER_NAMES = Object.freeze([
  'easy',
  'normal',
  'hard',
  'random',
  'rush',
  'turtle',
  'air',
  'economy',
] as const);
export type PlayerName = (typeof PLAYER_NAMES)[number];
