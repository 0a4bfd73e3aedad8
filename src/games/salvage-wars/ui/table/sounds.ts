import type { Sound } from '../../../../ui/map/sounds.ts';
import type { SeenEvent } from '../../rules/events.ts';

const SOUND_OF: Partial<Record<SeenEvent['type'], Sound>> = {
  ChitPlaced: 'place',
  BcpcPlaced: 'place',
  Deployed: 'place',
  Moved: 'trundle',
  Retreated: 'trundle',
  PickedUp: 'clank',
  Towed: 'clank',
  PutDown: 'clank',
  RpLoaded: 'clank',
  RpUnloaded: 'income',
  Processed: 'income',
  Built: 'built',
  MissilesMade: 'built',
  MissileLaunched: 'launch',
  Attacked: 'shot',
  Destroyed: 'blast',
  Damaged: 'blast',
  Captured: 'fanfare',
  GameEnded: 'fanfare',
};

export const soundsFor = (events: readonly SeenEvent[]): Sound[] =>
  events.flatMap((event) => SOUND_OF[event.type] ?? []);
