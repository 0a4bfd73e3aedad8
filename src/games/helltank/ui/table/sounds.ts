import type { Sound } from '../../../../ui/map/sounds.ts';
import type { SeenEvent } from '../../rules/events.ts';

const SOUND_OF: Partial<Record<SeenEvent['type'], Sound>> = {
  Deployed: 'place',
  MineLaid: 'clank',
  Entered: 'trundle',
  Moved: 'trundle',
  Fired: 'launch',
  MineFired: 'launch',
  ShotResolved: 'shot',
  Damaged: 'blast',
  Destroyed: 'blast',
  ObjectiveTaken: 'income',
  Exited: 'built',
  GameEnded: 'fanfare',
};

export const soundsFor = (events: readonly SeenEvent[]): Sound[] =>
  events.flatMap(({ type }) => SOUND_OF[type] ?? []);
