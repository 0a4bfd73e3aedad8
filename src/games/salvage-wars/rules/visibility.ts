import { seesSecretsOf, type Viewer } from '../../../core/sides.ts';
import type { EventOf, EventType, GameEvent, SeenEvent } from './events.ts';

interface Visibility<T extends EventType> {
  readonly seenAs: (event: EventOf<T>, viewer: Viewer) => SeenEvent | null;
  /** Why an order with this event cannot be taken back. */
  readonly final?: string;
}

const plain = { seenAs: (event: SeenEvent): SeenEvent => event };
const rolled = { ...plain, final: 'a die has been rolled' };
const passed = { ...plain, final: 'play has passed to the other side' };

const VISIBILITY: { readonly [T in EventType]: Visibility<T> } = {
  RolledOff: rolled,
  ChitDrawn: { ...plain, final: 'a chit has been drawn' },
  ChitPlaced: plain,
  EdgeChosen: plain,
  ForceBought: {
    seenAs: (event, viewer) =>
      seesSecretsOf(viewer, event.side)
        ? event
        : { type: event.type, side: event.side, force: null, programs: null },
  },
  ForcesRevealed: { ...plain, final: 'the forces have been revealed' },
  BcpcPlaced: plain,
  NeutralPlaced: { ...plain, final: 'the Neutral complex’s hex has been drawn' },
  Deployed: plain,
  PlayPassed: passed,
  PhaseBegan: plain,
  TurnBegan: passed,
  ScrapyardsPaid: plain,
  Rearmed: plain,
  JobOpened: plain,
  JobPaid: plain,
  JobCancelled: plain,
  Built: plain,
  MissilesMade: plain,
  Processed: rolled,
  Reprogrammed: {
    seenAs: (event, viewer) =>
      seesSecretsOf(viewer, event.side)
        ? event
        : { type: event.type, side: event.side, unitType: event.unitType, target: null },
  },
  ProgramRevealed: { ...plain, final: 'a program has been revealed' },
  Moved: plain,
  PickedUp: plain,
  SiteDepleted: rolled,
  Towed: plain,
  PutDown: plain,
  RpLoaded: plain,
  RpUnloaded: plain,
  MissileLaunched: plain,
  MissileFlew: plain,
  MissileLost: plain,
  Attacked: rolled,
  Spent: plain,
  Retreated: plain,
  Destroyed: plain,
  Damaged: plain,
  DamageRecorded: plain,
  Captured: plain,
  GameEnded: { ...plain, final: 'the game is over' },
  Reseeded: { seenAs: () => null, final: 'this game branched off here' },
};

const seenAs = <T extends EventType>(event: EventOf<T> & { type: T }, viewer: Viewer): SeenEvent | null =>
  VISIBILITY[event.type as T].seenAs(event, viewer);

export function eventsFor(events: readonly GameEvent[], viewer: Viewer): SeenEvent[] {
  return events.map((event) => seenAs(event, viewer)).filter((event) => event !== null);
}

/** Why the order that gave these events cannot be undone, or null if it can. */
export function undoBarrier(events: readonly GameEvent[]): string | null {
  const reasons = events.map((event) => VISIBILITY[event.type].final);
  return reasons.findLast((reason) => reason !== undefined) ?? null;
}
