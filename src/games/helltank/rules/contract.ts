import type { Rules, Status } from '../../../core/rules.ts';
import { actInPlace } from './act.ts';
import { applyEvent } from './apply.ts';
import type { GameEvent, SeenEvent } from './events.ts';
import { legalOrders } from './legal-orders.ts';
import { beginGame, blankState } from './new-game.ts';
import { NO_NOTES, type Notes } from './notes.ts';
import { ORDER_SHAPE, type Order } from './orders.ts';
import type { Scenario } from './scenario.ts';
import { standingReply } from './standing-replies.ts';
import { activeSide, copyState, isSetup, type GameState, type KnownState } from './state.ts';
import { viewFor, type View } from './view.ts';
import { eventsFor, undoBarrier } from './visibility.ts';

export interface HelltankTypes {
  scenario: Scenario;
  state: GameState;
  view: View;
  order: Order;
  event: GameEvent;
  seen: SeenEvent;
  notes: Notes;
}

function status(state: KnownState): Status {
  const { turn, phase, side, outcome, decisions } = state;
  return {
    turn,
    phase,
    side,
    toAct: activeSide(state),
    decision: `${phase} ${side} ${decisions}`,
    secret: isSetup(phase),
    outcome,
  };
}

/** The engine, as the shared code sees it. */
export const HELLTANK_RULES: Rules<HelltankTypes> = {
  initialState: blankState,
  openingEvents: (scenario, seed) => beginGame(scenario, seed).events,
  status,
  act: actInPlace,
  bareOrder: (order) => ORDER_SHAPE.bare(order),
  apply: applyEvent,
  copy: copyState,
  viewFor,
  eventsFor,
  undoBarrier,
  reseed: (seed) => ({ type: 'Reseeded', seed }),
  legalOrders,
  noNotes: NO_NOTES,
  standingReply,
};
