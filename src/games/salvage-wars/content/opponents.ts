import type { Opponent } from '../../../core/game.ts';

/** The three levels, and then the one-sided styles. */
export const OPPONENTS = [
  { id: 'easy', name: 'Easy', about: 'Heedless of danger. It attacks piecemeal and never defends.' },
  {
    id: 'normal',
    name: 'Normal',
    about: 'A sound player with a mixed army. It salvages, masses and takes cover.',
  },
  { id: 'hard', name: 'Hard', about: 'Weighs your best answer to every move, and reads your programs.' },
  { id: 'rush', name: 'Rush', about: 'Buys only troops, and marches straight at your BCPC.' },
  { id: 'turtle', name: 'Turtle', about: 'Never leaves home. Build up, and then break in.' },
  { id: 'air', name: 'Air', about: 'Flies as many DBs as it may, and picks off your stragglers.' },
  { id: 'economy', name: 'Economy', about: 'Salvages hard, and storms only with a far larger army.' },
] as const satisfies readonly Opponent[];
