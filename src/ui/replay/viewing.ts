import type { Replay } from '../../store/replay.ts';
import type { GameScreen } from '../screen.ts';
import type { ReplayParts } from './parts.ts';

/** All that the replay screen's parts work from. */
export interface Viewing {
  readonly replay: Replay;
  readonly screen: GameScreen;
  readonly parts: ReplayParts;
}

export type ReplayDialog = 'menu' | 'report' | 'branch' | 'keys';
