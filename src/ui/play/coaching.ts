import { createContext, type ReactNode } from 'react';
import type { Marks } from '../../games/salvage-wars/ui/play/modes/mode.ts';
import type { GameDialog } from './dialogs/open-dialog.ts';

/** What a lesson changes on the game screen. While there is one, the computer neither plays nor gives hints. */
export interface Coaching {
  readonly marks: Marks;
  /** These take the place of the game's own, which lead to a saved game that a lesson does not have. */
  readonly dialogs: Readonly<Partial<Record<GameDialog, ReactNode>>>;
}

export const CoachingContext = createContext<Coaching | null>(null);
