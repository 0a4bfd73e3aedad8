import type { Opponent } from '../../../core/game.ts';

export const OPPONENTS = [
  {
    id: 'easy',
    name: 'Easy',
    about: 'Heads for its goal and fires at what it meets, but is careless and misses many chances.',
  },
  { id: 'normal', name: 'Normal', about: 'A sound player. It takes cover, evades, and lays mines.' },
  {
    id: 'hard',
    name: 'Hard',
    about: 'Waits for you to commit, strikes and slips away, and weighs every reply.',
  },
] as const satisfies readonly Opponent[];
