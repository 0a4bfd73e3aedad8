import type { Opponent } from '../../../core/game.ts';

export const OPPONENTS = [
  { id: 'easy', name: 'Easy', about: 'Walks toward the enemy and fires at what it meets.' },
] as const satisfies readonly Opponent[];
