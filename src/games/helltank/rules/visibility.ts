import { seesSecretsOf, type Viewer } from '../../../core/sides.ts';
import type { EventType, GameEvent, SeenEvent } from './events.ts';
import { maskedPause, maskedUnit } from './view.ts';

function seenAs(event: GameEvent, viewer: Viewer): SeenEvent | null {
  switch (event.type) {
    case 'ForceBought':
      return seesSecretsOf(viewer, event.side) ? event : { type: event.type, side: event.side, units: null };
    case 'MineLaid':
      return seesSecretsOf(viewer, event.side) ? event : { ...event, mine: null };
    case 'MineLifted':
      return seesSecretsOf(viewer, event.side) ? event : { ...event, hex: null };
    case 'Deployed':
      return seesSecretsOf(viewer, event.unit.side) ? event : null;
    case 'DeploymentDone':
      return { ...event, units: event.units.map((unit) => maskedUnit(unit, viewer)) };
    case 'Entered':
    case 'TurnedUp':
      return { ...event, unit: maskedUnit(event.unit, viewer) };
    case 'Moved':
      return event.unit.type === null && !seesSecretsOf(viewer, event.unit.side)
        ? { ...event, ticks: 0 }
        : event;
    case 'Paused':
      return { ...event, pause: maskedPause(event.pause, event.side, viewer) };
    case 'Reseeded':
      return null;
    // Each public event is named, so that a new one does not compile until someone has decided who sees it.
    case 'DepotRolled':
    case 'PhaseBegan':
    case 'TurnBegan':
    case 'ReinforcementsRolled':
    case 'InitiativeRolled':
    case 'PlayPassed':
    case 'ExecutionBegan':
    case 'ExecutionEnded':
    case 'Evaded':
    case 'ObjectiveTaken':
    case 'CanalCrossed':
    case 'Exited':
    case 'Resumed':
    case 'Fired':
    case 'MineFired':
    case 'ShotResolved':
    case 'Damaged':
    case 'Destroyed':
    case 'GameEnded':
      return event;
  }
}

export function eventsFor(events: readonly GameEvent[], viewer: Viewer): SeenEvent[] {
  return events.map((event) => seenAs(event, viewer)).filter((event) => event !== null);
}

const ROLLED = 'a die has been rolled';
const PASSED = 'the other side has had a say';

const BARRIERS: Readonly<Partial<Record<EventType, string>>> = {
  DepotRolled: ROLLED,
  ForceBought: 'the force has been bought',
  PhaseBegan: PASSED,
  DeploymentDone: 'the deployment has been shown',
  TurnBegan: 'a new turn has begun',
  ReinforcementsRolled: ROLLED,
  InitiativeRolled: ROLLED,
  PlayPassed: 'play has passed to the other side',
  TurnedUp: 'a unit has been turned face up',
  Paused: PASSED,
  Resumed: PASSED,
  MineFired: 'a mine has gone off',
  Damaged: ROLLED,
  GameEnded: 'the game is over',
  Reseeded: 'this game branched off here',
};

function barrierOf(event: GameEvent): string | undefined {
  if (event.type === 'Moved' || event.type === 'Entered')
    return event.final ? 'that move has shown where no enemy mine lies' : undefined;
  if (event.type === 'Fired') return event.reveals ? 'a weapon has been revealed' : undefined;
  if (event.type === 'ShotResolved') return event.roll === null ? undefined : ROLLED;
  return BARRIERS[event.type];
}

/** Why the order that gave these events cannot be undone, or null if it can. */
export const undoBarrier = (events: readonly GameEvent[]): string | null =>
  events.map(barrierOf).findLast((reason) => reason !== undefined) ?? null;
