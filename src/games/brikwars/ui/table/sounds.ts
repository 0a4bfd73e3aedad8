import type { Sound } from '../../../../ui/map/sounds.ts';
import type { SeenEvent } from '../../rules/events.ts';

const SOUND_OF: Partial<Record<SeenEvent['type'], Sound>> = {
  Deployed: 'place',
  Moved: 'trundle',
  Attacked: 'shot',
  Collided: 'clank',
  KerPow: 'clank',
  Exploded: 'blast',
  Breached: 'blast',
  Destroyed: 'blast',
  Hacked: 'income',
  WonOver: 'built',
  GameEnded: 'fanfare',
};

export const soundsFor = (events: readonly SeenEvent[]): Sound[] =>
  events.flatMap(({ type }) => SOUND_OF[type] ?? []);
