import { create } from 'zustand';
import type { Side } from '../../core/sides.ts';
import type { GameEvent } from '../../games/salvage-wars/rules/events.ts';
import type { GameState } from '../../games/salvage-wars/rules/state.ts';
import type { Frame } from '../../match/history.ts';
import type { Entry, GameRecord } from '../../match/record.ts';

/** The game being played. */
export interface Game {
  readonly id: string;
  readonly record: GameRecord;
  readonly moment: Frame;
  /** Undone steps, the latest last. */
  readonly undone: readonly (readonly Entry[])[];
  /** What has just happened, for animation and announcement. */
  readonly latest: { readonly before: GameState; readonly events: readonly GameEvent[] } | null;
  /** Who last took the screen at a hand-over. A reload forgets it, and so shows no secret. */
  readonly seat: Side | null;
  /** The browser would not store the last change. */
  readonly unsaved: boolean;
}

export const useGame = create<{ game: Game | null }>()(() => ({ game: null }));

export const currentGame = (): Game | null => useGame.getState().game;

export function updateGame(changes: Partial<Game>): void {
  useGame.setState(({ game }) => ({ game: game && { ...game, ...changes } }));
}
