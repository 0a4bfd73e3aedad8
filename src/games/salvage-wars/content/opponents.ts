import type { Opponent } from '../../../core/game.ts';
import { capital } from '../../../core/text.ts';

export const LEVELS = ['easy', 'normal', 'hard'] as const;

export const OPPONENTS: readonly Opponent[] = LEVELS.map((id) => ({ id, name: capital(id) }));
