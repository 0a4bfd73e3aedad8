import type { Opponent } from '../../../core/game.ts';

export const OPPONENTS = [
  { id: 'easy', name: 'Easy', about: 'Wanders toward you in the open, and often forgets to shoot.' },
  {
    id: 'normal',
    name: 'Normal',
    about: 'Takes cover, keeps its range, and matches each gun to its target.',
  },
] as const satisfies readonly Opponent[];
